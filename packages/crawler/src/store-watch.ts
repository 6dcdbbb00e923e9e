import type { Engine, Faults } from '@gleaner/engine';
import { hasCode, messageOf } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';

const TICK_MS = 1000;
/** A write that takes longer counts as failed until it ends. */
const SILENCE_MS = 5000;
/** Time for the other workers to try the store too, and for their reports to arrive. */
const PATIENCE_MS = 6000;
const MAX_REST_MS = 60_000;

interface Loss {
  cause: string;
  since: number;
  /** No probe is sent before this. */
  restUntil: number;
}

/**
 * Knows whether this worker can use the store. While it cannot, the worker takes no pages. Those that it has read go
 * back to the fleet only if another worker can store them: when the store is away for all, nothing is fetched twice.
 */
export class StoreWatch {
  /** The engine's store, with its failures noted. */
  readonly store: BlobStore;
  private loss: Loss | undefined;
  /** When each write that is under way began. */
  private readonly writes = new Set<{ since: number }>();
  private probing = false;
  /** A nearly full disk takes a small probe, and still refuses the pages. */
  private probeBytes = 0;
  /** Since the last good write. Each doubles the waits, so that workers cannot pass pages round in a tight loop. */
  private handBacks = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly engine: Engine) {
    const { store } = engine;
    const noteFailure = (error: unknown): never => {
      if (hasCode(error, 'unavailable')) this.lose(messageOf(error));
      throw error;
    };
    const watched: Pick<BlobStore, 'put' | 'get' | 'list'> = {
      // A document may rightly take minutes.
      put: (key, body) => ('path' in body ? store.put(key, body) : this.write(key, body)).catch(noteFailure),
      get: (key, range) => store.get(key, range).catch(noteFailure),
      async *list(prefix, after) {
        try {
          yield* store.list(prefix, after);
        } catch (error) {
          noteFailure(error);
        }
      },
    };
    this.store = Object.assign(Object.create(store) as BlobStore, watched);
  }

  /** Why the store cannot be used, or null if it can. */
  get error(): string | null {
    return this.loss?.cause ?? null;
  }

  /** `handBack` gives up the pages in work, and says whether there were any. A command has no one to give them to. */
  start(faults: Faults, handBack: (() => boolean) | null): void {
    const tick = (): void =>
      void this.tick(handBack).catch((error: unknown) => faults.report(error, 'cannot ask for the other workers'));
    this.timer = setInterval(tick, TICK_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async tick(handBack: (() => boolean) | null): Promise<void> {
    const now = performance.now();
    if ([...this.writes].some(({ since }) => now - since > SILENCE_MS)) this.lose('The store does not answer.');
    else if (this.loss && now >= this.loss.restUntil) void this.probe();
    if (!handBack) return;

    const { fleet, log } = this.engine;
    const others = (await fleet.workers()).filter(({ id }) => id !== fleet.id);
    if (!this.loss) {
      // An idle worker must not pass for one that has the store.
      if (others.some(({ storeError }) => storeError)) void this.probe();
      return;
    }
    const patienceMs = PATIENCE_MS * 2 ** this.handBacks;
    if (now - this.loss.since < patienceMs || others.every(({ storeError }) => storeError) || !handBack()) return;
    log.warn({ error: this.loss.cause }, 'handed its pages to workers that have the blob store');
    this.writes.clear();
    this.loss.restUntil = now + Math.min(patienceMs, MAX_REST_MS);
    this.handBacks++;
  }

  private async write(key: string, body: Uint8Array): Promise<void> {
    const write = { since: performance.now() };
    this.writes.add(write);
    try {
      await this.engine.store.put(key, body);
      if (!this.writes.has(write)) return;
      [this.handBacks, this.probeBytes] = [0, 0];
      this.regain();
    } catch (error) {
      this.probeBytes = body.length;
      throw error;
    } finally {
      this.writes.delete(write);
    }
  }

  private async probe(): Promise<void> {
    if (this.probing) return;
    this.probing = true;
    const { store, fleet } = this.engine;
    const key = `probes/${fleet.id}`;
    const silence = setTimeout(() => this.lose('The store does not answer.'), SILENCE_MS / 2).unref();
    try {
      await store.put(key, Buffer.alloc(this.probeBytes));
      await store.get(key, { offset: 0, length: 1 });
      await store.delete(key);
      if (this.writes.size === 0) this.regain();
    } catch (error) {
      this.lose(messageOf(error));
    } finally {
      clearTimeout(silence);
      this.probing = false;
    }
  }

  private lose(cause: string): void {
    if (!this.loss) this.engine.log.warn({ error: cause }, 'taking no pages until the blob store is back');
    this.loss = { since: performance.now(), restUntil: 0, ...this.loss, cause };
  }

  private regain(): void {
    if (this.loss) this.engine.log.info({}, 'the blob store is back');
    this.loss = undefined;
  }
}
