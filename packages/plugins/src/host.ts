import { Worker } from 'node:worker_threads';
import { messageOf } from '@gleaner/schema';
import type { Hook, InputOf, Manifest, OutputOf, Reply, ThreadData } from './messages.ts';

/** Calls under way at once, by hook, so that slow ones of one kind hold up no other. */
const WIDTH: Record<Hook, number> = { link: 64, request: 64, page: 16, documents: 2, original: 4 };
const LOAD_MS = 60_000;
/** The thread times its own hooks. If it is silent for this much longer, it cannot. */
const SILENCE_GRACE_MS = 2000;

/** A hook threw, hung or gave a wrong result. That fails the page that it was called for, and nothing else. */
export class PluginFailure extends Error {
  constructor(plugin: string, hook: Hook, cause: string) {
    super(`The plug-in "${plugin}" failed in its ${hook} hook: ${cause.slice(0, 500).replace(/\.$/, '')}.`);
  }
}

interface Pending {
  id: number;
  hook: Hook;
  input: unknown;
  /** It was under way, among others, when the thread was lost. It goes again alone, to show whose fault that was. */
  isSuspect: boolean;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

interface Thread {
  worker: Worker;
  running: Int32Array;
  /** Resolves once the plug-in has loaded. */
  manifest: Promise<Manifest>;
}

/** Runs one plug-in in a thread, so that even a hook which loops for ever or exits costs only its own page. */
export class PluginHost {
  manifest!: Manifest;
  private thread: Thread | undefined;
  private readonly waiting = new Map<Hook | 'suspects', Pending[]>([['suspects', []]]);
  private readonly sent = new Map<number, Pending>();
  private silence: NodeJS.Timeout | undefined;
  private lastId = 0;
  private closed = false;

  private constructor(
    private readonly moduleUrl: string,
    private readonly threadFile: URL,
  ) {}

  /** Rejects with the cause if the module cannot be loaded, or is no plug-in. */
  static async open(moduleUrl: string, threadFile: URL): Promise<PluginHost> {
    const host = new PluginHost(moduleUrl, threadFile);
    host.manifest = await host.spawn().manifest;
    for (const hook of host.manifest.hooks) host.waiting.set(hook, []);
    host.dispatch();
    return host;
  }

  /** Rejects with a `PluginFailure`. */
  call<Name extends Hook>(hook: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return new Promise((resolve, reject) => {
      this.waiting
        .get(hook)!
        .push({ id: (this.lastId = (this.lastId % 2 ** 30) + 1), hook, input, isSuspect: false, resolve, reject });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    const worker = this.thread?.worker;
    this.lose(this.thread, 'it was closed');
    await worker?.terminate();
  }

  private dispatch(): void {
    for (let next = this.takeNext(); next; next = this.takeNext()) {
      if (this.closed) next.reject(new Error('The plug-ins are closed'));
      else this.send(next);
    }
    if (this.sent.size > 0) return;
    // An idle plug-in keeps no process alive.
    this.thread?.worker.unref();
    this.stopWatching();
  }

  private takeNext(): Pending | undefined {
    const sent = [...this.sent.values()];
    const suspects = this.waiting.get('suspects')!;
    if (suspects.length > 0 || sent[0]?.isSuspect) return sent.length === 0 ? suspects.shift() : undefined;
    const hasRoom = (hook: Hook): boolean => sent.filter((call) => call.hook === hook).length < WIDTH[hook];
    const hook = this.manifest.hooks.find((name) => this.waiting.get(name)!.length > 0 && hasRoom(name));
    return hook && this.waiting.get(hook)!.shift();
  }

  private send(call: Pending): void {
    const thread = this.thread ?? this.spawn();
    this.sent.set(call.id, call);
    thread.worker.ref();
    thread.worker.postMessage({ id: call.id, hook: call.hook, input: call.input });
    if (!this.silence) this.watch(thread);
  }

  private spawn(): Thread {
    const running = new Int32Array(new SharedArrayBuffer(4));
    const workerData: ThreadData = { moduleUrl: this.moduleUrl, running };
    const worker = new Worker(this.threadFile, { workerData, execArgv: [] });
    const manifest = new Promise<Manifest>((resolve, reject) => {
      const end = (cause: string): void => {
        reject(new Error(cause));
        this.lose(thread, cause);
      };
      let cause = 'it exited';
      worker.on('error', (error) => (cause = messageOf(error)));
      // By the exit, every reply that was sent before an error has been delivered.
      worker.on('exit', () => end(cause));
      worker.on('message', (reply: Reply) => {
        if ('manifest' in reply) resolve(reply.manifest);
        if (thread === this.thread) this.receive(thread, reply);
      });
      this.silence = setTimeout(() => end(`it took more than ${LOAD_MS / 1000} s to load`), LOAD_MS);
    });
    // When the thread is a replacement, its calls carry the failure.
    manifest.catch(() => {});
    const thread = { worker, running, manifest };
    return (this.thread = thread);
  }

  private receive(thread: Thread, reply: Reply): void {
    this.stopWatching();
    if ('manifest' in reply) {
      if (!this.manifest) return;
      const [was, is] = [this.manifest, reply.manifest].map(({ name, version }) => `${name}@${version}`);
      // Its results would pass for those of the version that this process announced.
      if (was !== is) return this.lose(thread, `its file has changed to ${is}, so the process must be restarted`);
    } else {
      const call = this.sent.get(reply.id);
      this.sent.delete(reply.id);
      if ('error' in reply) call?.reject(new PluginFailure(this.manifest.name, call.hook, reply.error));
      else call?.resolve(reply.output);
    }
    if (this.sent.size > 0) this.watch(thread);
    this.dispatch();
  }

  private watch(thread: Thread): void {
    const { timeoutMs } = this.manifest;
    const giveUp = (): void => this.lose(thread, `it took more than its timeoutMs of ${timeoutMs}`);
    this.silence = setTimeout(giveUp, timeoutMs + SILENCE_GRACE_MS);
  }

  private stopWatching(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  /** Fails the call that is to blame, if that can be told, and gives the others to the next thread. */
  private lose(thread: Thread | undefined, cause: string): void {
    if (!thread || thread !== this.thread) return;
    this.thread = undefined;
    this.stopWatching();
    void thread.worker.terminate();
    const calls = [...this.sent.values()];
    const guilty = calls.length === 1 ? calls[0] : this.sent.get(Atomics.load(thread.running, 0));
    this.sent.clear();
    for (const call of calls) {
      if (call === guilty && !this.closed) call.reject(new PluginFailure(this.manifest.name, call.hook, cause));
      else this.waiting.get(guilty ? call.hook : 'suspects')!.unshift({ ...call, isSuspect: !guilty });
    }
    if (this.manifest) this.dispatch();
  }
}
