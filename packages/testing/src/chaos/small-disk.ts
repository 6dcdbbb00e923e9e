import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { track } from '../clean-up.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const MEGABYTES = 32;

/** A folder that can run out of room: a small tmpfs where one can be mounted, and otherwise a file size limit. */
export class SmallDisk {
  readonly path = temporaryFolder();
  readonly mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', this.path]).status === 0;

  constructor() {
    if (!this.mounted) return;
    // The pipe closes however this process ends, so even a killed run leaves nothing mounted.
    const keeper = spawn('/bin/sh', ['-c', 'read _; umount --lazy "$0"', this.path], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    });
    const unmounted = once(keeper, 'exit');
    track(this, () => (keeper.stdin.end(), unmounted));
  }

  /** `writers` are the processes that use the folder. Returns the function that makes room again. */
  fill(writers: number[]): () => void {
    if (!this.mounted) {
      const limit = (size: string): void => {
        for (const pid of writers) spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${size}:`]);
      };
      limit('0');
      return () => limit('unlimited');
    }
    const ballast = join(this.path, 'ballast');
    try {
      appendFileSync(ballast, Buffer.alloc(MEGABYTES * 2 ** 20));
    } catch (error) {
      if ((error as { code?: string }).code !== 'ENOSPC') throw error;
    }
    return () => rmSync(ballast);
  }
}
