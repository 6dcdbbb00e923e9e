import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Relative to the bundle, which scripts/bench writes to packages/bench/dist. */
export const PEERS_DIR = join(import.meta.dirname, '../peers');

/** Loads a package named in peers/package.json, and installs the peers first if it is missing. */
export function loadPeer<Exports>(name: string): Exports {
  if (!existsSync(join(PEERS_DIR, 'node_modules', name))) {
    execFileSync('npm', ['install', '--no-audit', '--no-fund'], { cwd: PEERS_DIR, stdio: ['ignore', 2, 2] });
  }
  return createRequire(join(PEERS_DIR, 'package.json'))(name) as Exports;
}
