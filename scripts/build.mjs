// Bundles the command and its extraction thread into dist/. Chunks are split so that a command loads only what it uses.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { gleaner: 'apps/cli/src/main.ts', 'extraction-thread': 'apps/worker/src/extraction/thread.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  loader: { '.lua': 'text' },
  external: ['@bull-board/ui', 'playwright-core'],
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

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
