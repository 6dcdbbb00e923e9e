packages:
  - apps/*
  - packages/*

verifyDepsBeforeRun: false

# The tests of packages that these depend on use them. The root manifest cannot name them, since npm has to read that one too.
publicHoistPattern:
  - '@gleaner/testing'
  - '@gleaner/runtime'

# Every native dependency ships prebuilt, so no install script has to run.
allowBuilds:
  '@swc/core': false
  '@parcel/watcher': false
  core-js: false
  cpu-features: false
  esbuild: false
  msgpackr-extract: false
  protobufjs: false
  ssh2: false
  unrs-resolver: false

minimumReleaseAgeExclude:
  - zod@4.7.0

# For the reasons, see the patch's comments and packages/extraction/src/documents/pdf/open.ts.
patchedDependencies:
  pdfjs-dist@5.6.205: patches/pdfjs-dist.patch

overrides:
  # Only this package's worker and CMaps are used.
  'pdfjs-dist>@napi-rs/canvas': '-'
  # Jest cannot require() the ESM-only successors of these two.
  'light-my-request>cookie': ^1.0.2
  '@fastify/static>content-disposition': ^1.0.1
  # Version 2 of each needs Node 22.
  'xml2js>sax': ^1.4.1
  '@modelcontextprotocol/sdk>@hono/node-server': ^1.19.9
  # @postlight/parser names GitHub dependencies and a CI reporter that it never loads.
  '@postlight/parser>difflib': npm:difflib-ts@1.0.3
  '@postlight/parser>browser-request': '-'
  '@postlight/parser>@postlight/ci-failed-test-reporter': '-'
