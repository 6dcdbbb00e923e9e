import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { track } from './clean-up.ts';

export function makeFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'gleaner-')));
}

export function removeFolder(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 });
}

/** The path of a new, empty folder, which `cleanUp` removes. */
export function temporaryFolder(): string {
  const path = makeFolder();
  track({ path }, () => removeFolder(path));
  return path;
}
