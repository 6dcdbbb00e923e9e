import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// The second `read` ends when the pipe closes, which it does however the worker ends.
const SCRIPT = `trap '' HUP INT TERM
if read group; then read _; kill -9 -"$group"; fi
rm -rf "$1" || { sleep 1; rm -rf "$1"; }`;

/** A shell that owns one browser's end: it kills its processes and removes its folder, even if the worker is killed. */
export interface Keeper {
  /** For all that the browser writes. */
  folder: string;
  /** Names the browser's process, which leads a process group. */
  watch(pid: number): void;
  /** Resolves once the processes are killed and the folder is gone. */
  end(): Promise<void>;
}

export async function startKeeper(): Promise<Keeper> {
  const folder = await mkdtemp(join(tmpdir(), 'gleaner-browser-'));
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'gleaner-browser-keeper', folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const exited = once(shell, 'exit').catch(() => {});
  shell.stdin.on('error', () => {});
  return {
    folder,
    watch: (pid) => void shell.stdin.write(`${pid}\n`),
    async end() {
      shell.stdin.end();
      await exited;
    },
  };
}
