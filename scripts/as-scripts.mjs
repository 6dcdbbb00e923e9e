import { writeFileSync } from 'node:fs';
import { transform } from 'esbuild';

/**
 * Writes split ES modules as CommonJS files, which load faster and whose compiled code Node 20 can keep. esbuild splits
 * only ES modules, so this is a second step.
 */
export async function writeAsScripts(outputFiles) {
  const written = outputFiles.map(async ({ path, text }) => {
    const { code } = await transform(text, {
      format: 'cjs',
      platform: 'node',
      minifyWhitespace: true,
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': '__fileUrl' },
      banner: `'use strict';const __fileUrl=require('node:url').pathToFileURL(__filename).href;`,
    });
    writeFileSync(path, code);
  });
  await Promise.all(written);
}
