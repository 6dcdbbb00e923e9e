import { Worker } from 'node:worker_threads';
import type { Extraction } from '@gleaner/extraction';
import { unlessAborted } from '@gleaner/retry';
import { blankMetadata, messageOf } from '@gleaner/schema';
import { cpuMsOf } from './cpu-clock.ts';
import { measureIdleCores } from './idle-cores.ts';
import { type Greeting, type Reply, sizeOf, type Task } from './task.ts';

const MIB = 1024 * 1024;
/** Small tasks are sent ahead, so that a thread never waits for the main one. */
const PIPELINE = { tasks: 8, bytes: MIB };
const HEAP_MB = 1536;
const TICK_MS = 250;
const SLOW_TICKS = 3;
/** A new thread compiles everything again, so one starts only once work has waited, and this much of a core is idle. */
const GROWTH = { ticks: 2, idleCores: 0.6 };

export interface PoolOptions {
  threads: number;
  /** The built thread; beside the bundle if left out. */
  threadFile?: URL | undefined;
  /** How much CPU time a body of this size may take. */
  budgetMs?: (task: Task) => number;
}

interface Pending {
  task: Task;
  resolve: (extraction: Extraction) => void;
  reject: (error: unknown) => void;
  /** It was sent ahead behind a slow task, and another thread has been given it too. */
  reassigned?: boolean;
  /** Once this aborts, no one wants the result. */
  signal: AbortSignal | undefined;
}

interface Thread {
  worker: Worker;
  online: boolean;
  /** The first is running. */
  tasks: Pending[];
  /** Since the running task began. Counted rather than timed, so that a suspended process blames no page. */
  ticks: number;
  statFile?: string | undefined;
  /** The thread's CPU time at the last tick, what the running task has used, and for how long it has used none. */
  usage?: { clockMs: number; spentMs: number; stillMs: number } | undefined;
}

const defaultBudgetMs = (task: Task): number => ('path' in task.body ? 60_000 : 15_000) + (sizeOf(task) / MIB) * 3000;

/** Extracts off the event loop. A body that outlasts its budget or exhausts its heap costs one thread and nothing else. */
export class ExtractionPool {
  private readonly threads = new Set<Thread>();
  private readonly waiting: Pending[] = [];
  private readonly watchdog = setInterval(() => this.tick(), TICK_MS).unref();
  private backlogTicks = 0;
  private idleCores = (): number => 0;
  private closed = false;

  constructor(private readonly options: PoolOptions) {}

  /** Whether tasks wait for a thread. */
  get isBehind(): boolean {
    return this.waiting.length > 0;
  }

  /** Starts the first thread ahead of the first task. */
  warm(): void {
    if (this.threads.size === 0 && !this.closed) this.spawn();
  }

  /** Rejects as soon as `signal` aborts, and drops the work. */
  extract(task: Task, signal?: AbortSignal): Promise<Extraction> {
    const extraction = new Promise<Extraction>((resolve, reject) => {
      if (this.closed) return reject(new Error('The extraction pool is closed'));
      this.waiting.push({ task, resolve, reject, signal });
      this.assign();
    });
    return unlessAborted(extraction, signal);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.watchdog);
    const threads = [...this.threads];
    this.threads.clear();
    const unfinished = [...this.waiting.splice(0), ...threads.flatMap(({ tasks }) => tasks.splice(0))];
    for (const { reject } of unfinished) reject(new Error('The extraction pool is closed'));
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }

  private assign(): void {
    if (this.waiting.length > 0) this.warm();
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      if (next.signal?.aborted) {
        this.waiting.shift();
        continue;
      }
      const thread = this.leastBusy();
      if (!thread) return;
      this.waiting.shift();
      thread.tasks.push(next);
      thread.worker.ref();
      thread.worker.postMessage(next.task);
    }
  }

  private leastBusy(): Thread | undefined {
    let best: Thread | undefined;
    for (const thread of this.threads) {
      const { tasks, ticks } = thread;
      const bytes = tasks.reduce((sum, { task }) => sum + sizeOf(task), 0);
      const hasRoom =
        tasks.length === 0 || (tasks.length < PIPELINE.tasks && bytes < PIPELINE.bytes && ticks < SLOW_TICKS);
      if (hasRoom && (!best || tasks.length < best.tasks.length)) best = thread;
    }
    return best;
  }

  private spawn(): void {
    const file = this.options.threadFile ?? new URL('./extraction-thread.js', import.meta.url);
    const worker = new Worker(file, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB }, execArgv: [] });
    const thread: Thread = { worker, online: false, tasks: [], ticks: 0 };
    this.threads.add(thread);
    worker.on('message', (reply: Greeting | Reply) => {
      thread.usage = undefined;
      if ('statFile' in reply) {
        thread.statFile = reply.statFile;
        return;
      }
      thread.online = true;
      thread.ticks = 0;
      thread.tasks.shift()?.resolve('error' in reply ? unreadable(`The extractor failed: ${reply.error}`) : reply);
      if (thread.tasks.length === 0) worker.unref();
      this.assign();
    });
    // An idle thread keeps no process alive. Adding a listener undoes this, so it comes after.
    worker.unref();
    worker.on('error', (error: Error & { code?: string }) => {
      // An error can overtake the replies that were sent before it. By the exit, they have all been delivered.
      worker.once('exit', () => {
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY')
          this.replace(thread, `Extracting it needs more than ${HEAP_MB} MB of memory.`);
        else if (thread.online) this.replace(thread, `The extractor failed: ${messageOf(error)}`);
        else this.replace(thread, error);
      });
    });
  }

  /** Blames the running task, and gives the others to another thread. An error is the thread's own fault, not the page's. */
  private replace(thread: Thread, cause: string | Error): void {
    if (!this.threads.delete(thread)) return;
    void thread.worker.terminate();
    const [running, ...rest] = thread.tasks.splice(0);
    if (typeof cause === 'string') running?.resolve(unreadable(cause));
    else running?.reject(cause);
    this.waiting.unshift(...rest.filter(({ reassigned }) => !reassigned));
    this.assign();
  }

  private tick(): void {
    for (const thread of this.threads) {
      const running = thread.tasks[0];
      if (!running) continue;
      const budgetMs = (this.options.budgetMs ?? defaultBudgetMs)(running.task);
      // A new thread costs more than letting a short task run out.
      if (++thread.ticks > 1 && running.signal?.aborted) {
        this.replace(thread, 'It was abandoned.');
      } else if (charge(thread) > budgetMs) {
        this.replace(thread, `Extracting it took more than ${Math.round(budgetMs / 1000)} s.`);
      } else if (thread.ticks === SLOW_TICKS && this.options.threads > 1) {
        this.reassign(thread.tasks.slice(1));
      }
    }
    this.backlogTicks = this.isBehind && this.threads.size < this.options.threads ? this.backlogTicks + 1 : 0;
    if (this.backlogTicks === 1) this.idleCores = measureIdleCores();
    else if (this.backlogTicks > GROWTH.ticks) this.grow();
  }

  /** Whichever thread answers first settles the task. */
  private reassign(stuck: Pending[]): void {
    this.waiting.unshift(...stuck.filter(({ reassigned }) => !reassigned).map((pending) => ({ ...pending })));
    for (const pending of stuck) pending.reassigned = true;
    this.assign();
  }

  private grow(): void {
    const idleCores = this.idleCores();
    const stuck = [...this.threads].every(({ ticks }) => ticks >= SLOW_TICKS);
    const more = idleCores >= GROWTH.idleCores ? Math.ceil(idleCores / 2) : Number(stuck);
    for (const size = Math.min(this.threads.size + more, this.options.threads); this.threads.size < size;) this.spawn();
    this.backlogTicks = 0;
    this.assign();
  }
}

/**
 * What the running task has cost after one more tick. Waiting for a core is free. A task that uses no CPU at all will
 * never end, so it is charged for the time since it last used any.
 */
function charge(thread: Thread): number {
  const clockMs = cpuMsOf(thread.statFile);
  const usage = (thread.usage ??= { clockMs, spentMs: 0, stillMs: 0 });
  const usedMs = Math.max(clockMs - usage.clockMs, 0);
  usage.clockMs = clockMs;
  usage.spentMs += thread.statFile ? usedMs : Math.min(usedMs, TICK_MS);
  usage.stillMs = usedMs > 0 ? 0 : usage.stillMs + TICK_MS;
  return Math.max(usage.spentMs, usage.stillMs);
}

function unreadable(reason: string): Extraction {
  const metadata = blankMetadata();
  const nothing = { title: null, markdown: null, contentHash: null, refresh: null, truncated: false };
  return { ...nothing, kind: 'unsupported', outcome: 'unreadable', reason, metadata, links: [], robotsTags: [] };
}
