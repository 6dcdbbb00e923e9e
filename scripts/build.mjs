// Bundles the command and its extraction thread into dist/. Chunks are split so that a command loads only what it uses.
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

const forNode = {
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // Names stay, for the sake of stack traces.
  minifyWhitespace: !process.env.P,
  minifySyntax: true,
  loader: { '.lua': 'text' },
  external: ['@bull-board/ui', 'playwright-core'],
  // BullMQ's ES modules let the bundler leave out what Gleaner does not use.
  alias: { bullmq: createRequire(new URL('../packages/engine/', import.meta.url)).resolve('bullmq/dist/esm/index.js') },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

// Built apart: chunks that they shared would make the thread load much that only the command needs.
await build({ ...forNode, entryPoints: { gleaner: 'apps/cli/src/main.ts' } });
await build({ ...forNode, entryPoints: { 'extraction-thread': 'apps/worker/src/extraction/thread.ts' } });

// The dashboard, which the API serves from dist/dashboard.
await build({
  entryPoints: {
    main: 'apps/dashboard/src/main.tsx',
    style: 'apps/dashboard/src/styles/index.css',
    index: 'apps/dashboard/public/index.html',
    icon: 'apps/dashboard/public/icon.svg',
  },
  outdir: 'dist/dashboard',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.html': 'copy', '.svg': 'copy' },
  // The schema package's settings name Node's modules. The page uses none of that, so none of it is bundled.
  external: ['node:*'],
  logLevel: 'warning',
});
