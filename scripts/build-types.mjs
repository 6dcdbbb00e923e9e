// Writes the library's declarations to dist/types, with the workspace's package names turned into relative paths.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const OUT = 'dist/types';

execFileSync('node_modules/.bin/tsc', ['-p', 'packages/library/tsconfig.types.json'], { stdio: 'inherit' });
for (const name of readdirSync(OUT, { recursive: true }).filter((path) => path.endsWith('.d.ts'))) {
  const path = join(OUT, name);
  const local = (_match, workspace, entry = 'index') =>
    `'${relative(dirname(path), join(OUT, workspace, 'src', entry))}.js'`;
  const text = readFileSync(path, 'utf8').replace(/['"]@gleaner\/(\w+)(?:\/(\w+))?['"]/g, local);
  writeFileSync(path, text.replace(/(['"]\.[^'"]*)\.ts(['"])/g, '$1.js$2'));
}
