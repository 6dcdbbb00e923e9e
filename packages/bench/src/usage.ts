import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;
const PAGE_BYTES = 4096;

function readStat(pid: number): { parent: number; cpuMs: number; bytes: number } | null {
  try {
    // proc(5): the fields after the command's name, which may hold spaces.
    const fields = readFileSync(`/proc/${pid}/stat`, 'latin1')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number);
    return { parent: fields[1]!, cpuMs: (fields[11]! + fields[12]!) * TICK_MS, bytes: fields[21]! * PAGE_BYTES };
  } catch {
    return null;
  }
}

/** Samples the CPU time and resident memory of processes and all that they start. Linux only. */
export class UsageMeter {
  peakBytes = 0;
  bytes = 0;
  private readonly cpu = new Map<number, number>();
  private readonly strangers = new Set<number>();
  private readonly timer: NodeJS.Timeout;

  constructor(pids: number[], everyMs = 15) {
    for (const pid of pids) this.cpu.set(pid, 0);
    this.timer = setInterval(() => this.sample(), everyMs);
    this.sample();
  }

  get cpuMs(): number {
    return [...this.cpu.values()].reduce((sum, ms) => sum + ms, 0);
  }

  stop(): void {
    clearInterval(this.timer);
    this.sample();
  }

  sample(): void {
    for (const pid of readdirSync('/proc').map(Number)) {
      if (!pid || this.cpu.has(pid) || this.strangers.has(pid)) continue;
      if (this.cpu.has(readStat(pid)?.parent ?? 0)) this.cpu.set(pid, 0);
      else this.strangers.add(pid);
    }
    this.bytes = 0;
    for (const [pid, before] of this.cpu) {
      const stat = readStat(pid);
      this.cpu.set(pid, Math.max(before, stat?.cpuMs ?? 0));
      this.bytes += stat?.bytes ?? 0;
    }
    this.peakBytes = Math.max(this.peakBytes, this.bytes);
  }
}
