import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Relative to the bundle, which scripts/bench writes to packages/bench/dist. */
export const PEERS_DIR = join(import.meta.dirname, '../peers');

/** Installs the packages named in peers/package.json, if this one is missing. */
export function installPeer(name: string, folder = PEERS_DIR): void {
  if (existsSync(join(folder, 'node_modules', name))) return;
  execFileSync('npm', ['install', '--no-audit', '--no-fund'], { cwd: folder, stdio: ['ignore', 2, 2] });
}

export function loadPeer<Exports>(name: string): Exports {
  installPeer(name);
  return createRequire(join(PEERS_DIR, 'package.json'))(name) as Exports;
}
