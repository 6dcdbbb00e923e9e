// Copies the packages that cannot be bundled to dist/node_modules, so that the package has no dependencies. When npm
// installs globally from git it runs a second install into the same folder, and the two collide over dependencies.
import { cpSync, realpathSync, statSync } from 'node:fs';

const EXTERNALS = {
  '@bull-board/ui': /(?<!\.map)$/,
  // The client's declarations refer to zod's.
  zod: /(\.d\.c?ts|package\.json|LICENSE)$/,
};

for (const [name, wanted] of Object.entries(EXTERNALS)) {
  const from = realpathSync(`node_modules/${name}`);
  const filter = (path) => path !== `${from}/node_modules` && (statSync(path).isDirectory() || wanted.test(path));
  cpSync(from, `dist/node_modules/${name}`, { recursive: true, filter });
}
