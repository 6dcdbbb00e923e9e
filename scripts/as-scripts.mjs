import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'acorn';
import { transform } from 'esbuild';
import { constantExports, constantImports } from './constant-imports.mjs';
import { steadyShapes } from './steady-shapes.mjs';
import { edited, nodesOf } from './syntax.mjs';

/**
 * Writes split ES modules as CommonJS files, which load faster and whose compiled code Node 20 can keep. esbuild splits
 * only ES modules, so this is a second step.
 */
export async function writeAsScripts(outputFiles) {
  const files = outputFiles.map(({ path, text }) => {
    const nodes = nodesOf(parse(text, { ecmaVersion: 'latest', sourceType: 'module' }));
    return { path, text, nodes };
  });
  const constantsOf = new Map(files.map((file) => [`./${basename(file.path)}`, constantExports(file)]));
  const written = files.map(async (file) => {
    const text = edited(file.text, [...constantImports(file, constantsOf), ...steadyShapes(file)]);
    const { code } = await transform(text, {
      format: 'cjs',
      platform: 'node',
      minifyWhitespace: true,
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': '__fileUrl' },
      banner: `'use strict';const __fileUrl=require('node:url').pathToFileURL(__filename).href;`,
    });
    writeFileSync(file.path, code);
  });
  await Promise.all(written);
}
