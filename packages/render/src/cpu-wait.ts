import { readdirSync, readFileSync } from 'node:fs';

const NS_A_MS = 1e6;

export interface CpuWait {
  /** How long the browser has been kept waiting for a CPU so far. */
  readonly waitedMs: number;
}

/** Measures that wait from Linux's scheduler statistics. Elsewhere it stays at 0. */
export class CpuWaitMeter implements CpuWait {
  waitedMs = 0;
  private delays = new Map<string, number>();

  /** A page's work passes from thread to thread, so the one that waited longest since the last sample counts. */
  sample(processes: { id: number; type: string }[]): void {
    // Pages' workers and compilers have threads of their own. The worker is here since it answers their requests.
    const threads = processes.flatMap(({ id, type }) => (type === 'renderer' ? threadsOf(id) : [`/proc/${id}`]));
    const delays = new Map([...threads, '/proc/self'].map((thread) => [thread, runDelayMs(thread)]));
    let longest = 0;
    for (const [thread, delay] of delays) longest = Math.max(longest, delay - (this.delays.get(thread) ?? delay));
    this.waitedMs += longest;
    this.delays = delays;
  }
}

function threadsOf(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`);
  } catch {
    return [];
  }
}

/** The second field of `schedstat` is the time spent on a run queue. A thread may have ended since it was listed. */
function runDelayMs(thread: string): number {
  try {
    return Number(readFileSync(`${thread}/schedstat`, 'latin1').split(' ')[1]) / NS_A_MS || 0;
  } catch {
    return 0;
  }
}
