import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child, temporaryFolder, track } from '@gleaner/testing';
import { expect } from '@jest/globals';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const example = (name: string) => join(ROOT, 'examples/plugins', name);

export function run(command: string, args: string[], cwd: string, env = {}) {
  const own = { GLEANER_ALLOW_PUBLIC: 'false', GLEANER_DATA_DIR: join(cwd, 'data'), GLEANER_BROWSER_SLOTS: '0' };
  const child = new Child(command, args, { cwd, env: { ...own, ...env } });
  track(child, () => child.stop());
  return child.exited;
}

/** Runs a program that has `gleaner` open, and gives what it returns. It must print nothing, and exit by itself. */
export async function withGleaner(body: string, options = {}) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/gleaner'));
  writeFileSync(
    join(folder, 'main.mjs'),
    `import { setTimeout as sleep } from 'node:timers/promises';
    import { extract, GleanerError, openGleaner } from 'gleaner';
    const gleaner = await openGleaner(${JSON.stringify({ allowNetworks: ['127.0.0.0/8'], ...options })});
    const speed = { rate: 10000, concurrency: 8 };
    const result = await (async () => { ${body} })();
    await gleaner.close();
    console.log(JSON.stringify(result));`,
  );
  const { code, stdout, stderr } = await run(process.execPath, ['main.mjs'], folder);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}
