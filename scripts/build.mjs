// Bundles the command and the library, their threads, the client and the dashboard into dist/.
// Chunks are split so that a command loads only what it uses.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { writeAsScripts } from './as-scripts.mjs';
import { awsAsModules } from './aws-as-modules.mjs';
import { licensesOf } from './licenses.mjs';

const COMMAND = 'apps/cli/src/main.ts';
const LIBRARY = 'packages/library/src/index.ts';

rmSync('dist', { recursive: true, force: true });

const results = [];
const bundle = async (options) => {
  results.push(await build({ bundle: true, format: 'esm', metafile: true, logLevel: 'warning', ...options }));
  return results.at(-1);
};

const forNode = {
  outdir: 'dist',
  splitting: true,
  platform: 'node',
  target: 'node20.19',
  // Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  loader: { '.lua': 'text' },
  plugins: [awsAsModules],
  external: ['@bull-board/ui'],
  alias: {
    // BullMQ's ES modules let the bundler leave out what Gleaner does not use.
    bullmq: createRequire(new URL('../packages/engine/', import.meta.url)).resolve('bullmq/dist/esm/index.js'),
    // Only got's `http2` option uses it, which the fetcher never sets, and loading it takes 30 ms.
    'http2-wrapper': './scripts/left-out.mjs',
  },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
};

/** Gives each entry point's file name and exports. */
async function bundleAsScripts(entryPoints) {
  const { outputFiles, metafile } = await bundle({
    ...forNode,
    entryPoints,
    entryNames: '[name]-[hash]',
    outExtension: { '.js': '.cjs' },
    banner: {},
    write: false,
  });
  await writeAsScripts(outputFiles);
  return Object.values(entryPoints).map((source) => {
    const [path, { exports }] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === source);
    return { name: basename(path), exports };
  });
}

const bundleStarter = (entryPoints, script, js) =>
  bundle({ ...forNode, entryPoints, define: { SCRIPT: JSON.stringify(script.name) }, banner: { js } });

mkdirSync('dist');
const [command, library] = await bundleAsScripts({ main: COMMAND, library: LIBRARY });
writeFileSync('dist/index.js', `export { ${library.exports.join(', ')} } from './${library.name}';\n`);
await bundleStarter({ gleaner: 'apps/cli/src/start/index.ts' }, command, '#!/usr/bin/env node');

// Built apart: chunks that they shared would make the thread load much that only the command needs.
const [thread] = await bundleAsScripts({ extraction: 'packages/extraction-pool/src/thread.ts' });
await bundleStarter({ 'extraction-thread': 'apps/cli/src/start/thread.ts' }, thread, '');
await bundle({ ...forNode, entryPoints: { 'plugin-thread': 'packages/plugins/src/thread.ts' } });

await bundle({ entryPoints: { client: 'packages/client/src/index.ts' }, outdir: 'dist', target: 'es2022' });

// The dashboard, which the API serves from dist/dashboard.
await bundle({
  entryPoints: {
    main: 'apps/dashboard/src/main.tsx',
    style: 'apps/dashboard/src/styles/index.css',
    index: 'apps/dashboard/public/index.html',
    icon: 'apps/dashboard/public/icon.svg',
  },
  outdir: 'dist/dashboard',
  minify: true,
  loader: { '.html': 'copy', '.svg': 'copy' },
  // The schema package's settings name Node's modules. The page uses none of that, so none of it is bundled.
  external: ['node:*'],
});

// PDF.js reads a CMap from disk when a font names it, so the folder goes where Node will look for its package.
for (const part of ['package.json', 'LICENSE', 'cmaps']) {
  cpSync(`packages/extraction/node_modules/pdfjs-dist/${part}`, `dist/node_modules/pdfjs-dist/${part}`, {
    recursive: true,
  });
}
// anydoc runs in a thread of its own, which loads it from disk.
const anydoc = 'node_modules/@firecrawl/anydoc-wasm';
cpSync(`packages/extraction/${anydoc}`, `dist/${anydoc}`, { recursive: true, dereference: true });
const anydocLicense = readFileSync(`dist/${anydoc}/LICENSE`, 'utf8');
const cmapLicense = readFileSync('dist/node_modules/pdfjs-dist/cmaps/LICENSE', 'utf8').replace(/^%%Copyright: ?/gm, '');

writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  `${licensesOf(results)}\nAdobe's CMaps, from pdfjs-dist\n\n${cmapLicense}\n@firecrawl/anydoc-wasm\n\n${anydocLicense}`,
);
