import { readFileSync, readlinkSync } from 'node:fs';

/** The unit of the times in proc(5). */
const TICK_MS = 10;

/** Where Linux tells of the calling thread; undefined on other systems. */
export function ownStatFile(): string | undefined {
  try {
    return `/proc/${readlinkSync('/proc/thread-self')}/stat`;
  } catch {
    return undefined;
  }
}

/** The CPU time of the thread with this file. Without one it is that of the whole process, which is never less. */
export function cpuMsOf(statFile: string | undefined): number {
  if (statFile === undefined) {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  }
  try {
    // The fields after the thread's name, which may hold spaces.
    const fields = readFileSync(statFile, 'latin1')
      .replace(/^.*\) /s, '')
      .split(' ');
    return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
  } catch {
    // The thread has just ended.
    return 0;
  }
}
