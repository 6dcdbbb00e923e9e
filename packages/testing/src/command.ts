import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Child, type ChildOptions, type Exit } from './child.ts';
import { track } from './clean-up.ts';
import { temporaryFolder } from './temporary-folder.ts';

export const GLEANER_PATH = fileURLToPath(new URL('../../../dist/gleaner.js', import.meta.url));

/**
 * Starts the built command, with its stdin open. Unless told otherwise it has a data folder and a working folder of
 * its own, and refuses public addresses.
 */
export function startGleaner(args: string[], { env, cwd }: ChildOptions = {}): Child {
  if (!existsSync(GLEANER_PATH)) throw new Error(`${GLEANER_PATH} is missing: run "pnpm build"`);
  const child = new Child(process.execPath, [GLEANER_PATH, ...args], {
    env: { GLEANER_ALLOW_PUBLIC: 'false', GLEANER_DATA_DIR: env?.['GLEANER_DATA_DIR'] ?? temporaryFolder(), ...env },
    cwd: cwd ?? temporaryFolder(),
  });
  return track(child, () => child.stop());
}

/** Runs the built command to its end, with `input` as its stdin. */
export function runGleaner(
  args: string[],
  options: ChildOptions & { input?: string | Uint8Array } = {},
): Promise<Exit> {
  const child = startGleaner(args, options);
  child.stdin.end(options.input ?? '');
  return child.exited;
}
