import { fileURLToPath } from 'node:url';
import {
  nullOn,
  type PageBatch,
  type PageQuery,
  type PageRecord,
  type SearchOptions,
  type SearchResult,
  searchSchema,
  validate,
} from '@gleaner/schema';
import { type BlobStore, spool, type Spooled } from '@gleaner/storage';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { DamagedIndex, INDEX_VERSION } from './file/format.ts';
import { IndexFile } from './file/index-file.ts';
import { writeIndex } from './file/write-index.ts';
import { rank } from './ranking/rank.ts';
import { isSearchable } from './searchable.ts';
import { Turns } from './turns.ts';

const OPEN_CRAWLS = 32;
const IDLE_MS = 10 * 60_000;
/** Bounds the memory of a process. With two, a small crawl need not wait for a large one. */
const BUILDS_AT_ONCE = 2;
const PAGES_A_READ = 200;

export interface LogState {
  run: number;
  /** The cursor after its last record, as a number. */
  logLength: number;
  hasEnded: boolean;
  /** Where the crawl's blobs are in the store. */
  folder: string;
}

/** What an index needs of the engine. Both throw `not_found` for a crawl that is gone. */
export interface CrawlLog {
  state(id: string): Promise<LogState>;
  pages(id: string, query: PageQuery): Promise<PageBatch>;
}

/** An index of the log from one position up to another. */
interface Part {
  from: number;
  to: number;
  file: IndexFile;
}

interface OpenCrawl {
  edition: string;
  parts: Part[];
}

/** Within a run the log only grows. Its end may hold changes back, and accepting them makes the log longer. */
function editionOf({ run, logLength, hasEnded }: LogState): string {
  return `${INDEX_VERSION}-${run}-${hasEnded ? logLength : 'running'}`;
}

/**
 * Searches crawls. An ended crawl has one index in the store, which the first search builds for every process.
 * A running one has parts that are private to this process, and each search first adds the pages that are new.
 */
export class CrawlIndexes {
  private readonly open = new LRUCache<string, OpenCrawl>({
    max: OPEN_CRAWLS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    dispose: (crawl, _, reason) => {
      if (reason !== 'delete') closeAll(crawl.parts);
    },
  });
  private readonly turns = new Turns();
  private readonly building = pLimit(BUILDS_AT_ONCE);

  constructor(
    private readonly log: CrawlLog,
    private readonly store: BlobStore,
    private readonly scratchFolder: string,
    /** Told when the store will not take or give an index. The process then searches one of its own. */
    private readonly onUnshared: (id: string, error: unknown) => void = () => {},
  ) {}

  async search(id: string, words: string, options: SearchOptions = {}): Promise<SearchResult> {
    const { q, limit } = validate(searchSchema, { q: words, limit: options.limit });
    return this.turns.take(id, async () => {
      const state = await this.log.state(id);
      const crawl = this.borrow(id, editionOf(state));
      const hitsOf = (): SearchResult => ({
        hits: rank(
          crawl.parts.map(({ file }) => file),
          q,
          limit,
        ),
      });
      try {
        if (state.hasEnded && crawl.parts.length === 0)
          await this.fetch(crawl, state).catch((error: unknown) => this.onUnshared(id, error));
        await this.catchUp(id, crawl, state);
        return hitsOf();
      } catch (error) {
        if (!(error instanceof DamagedIndex)) throw error;
        closeAll(crawl.parts);
        await this.catchUp(id, crawl, state);
        return hitsOf();
      } finally {
        this.open.set(id, crawl);
      }
    });
  }

  /** Frees the disk that a deleted crawl's open index takes. */
  forget(id: string): void {
    closeAll(this.open.get(id)?.parts ?? []);
    this.open.delete(id);
  }

  /** Takes the crawl out of the cache, so that nothing closes its files while they are in use. */
  private borrow(id: string, edition: string): OpenCrawl {
    const known = this.open.get(id);
    this.open.delete(id);
    if (known?.edition === edition) return known;
    closeAll(known?.parts ?? []);
    return { edition, parts: [] };
  }

  /** Opens the store's index, if there is one. */
  private async fetch({ edition, parts }: OpenCrawl, state: LogState): Promise<void> {
    const key = keyOf(state);
    let file: IndexFile | undefined;
    if (this.store.kind === 'disk') file = IndexFile.open(fileURLToPath(this.store.locate(key)), edition);
    else {
      const stream = await this.store.stream(key);
      const copy = stream && (await spool(stream, this.scratchFolder));
      try {
        file = copy ? IndexFile.open(copy.path, edition) : undefined;
      } finally {
        await copy?.remove();
      }
    }
    if (file) parts.push({ from: 0, to: state.logLength, file });
  }

  /** The new part takes in those before it that are no larger, so there are few parts and few pages are read twice. */
  private async catchUp(id: string, { edition, parts }: OpenCrawl, state: LogState): Promise<void> {
    const to = state.logLength;
    let from = parts.at(-1)?.to ?? 0;
    if (from >= to) return;
    let kept = parts.length;
    while (kept > 0 && from - parts[kept - 1]!.from <= to - from) ({ from } = parts[--kept]!);

    const built = await this.building(() => spool(writeIndex(this.read(id, from, to), edition), this.scratchFolder));
    const share = (): Promise<void> =>
      this.keep(id, state, built).catch((error: unknown) => this.onUnshared(id, error));
    const file = await IndexFile.adopt(built, state.hasEnded ? share : undefined);
    closeAll(parts.splice(kept));
    parts.push({ from, to, file });
  }

  private async *read(id: string, from: number, to: number): AsyncGenerator<PageRecord> {
    for (let position = from, hasMore = true; hasMore && position < to;) {
      const batch = await this.log.pages(id, {
        cursor: String(position),
        limit: Math.min(PAGES_A_READ, to - position),
      });
      yield* batch.pages.filter(isSearchable);
      position = Number(batch.cursor);
      ({ hasMore } = batch);
    }
  }

  /** Stores the index in place of the crawl's older ones, unless the crawl was deleted or retried meanwhile. */
  private async keep(id: string, state: LogState, index: Spooled): Promise<void> {
    const key = keyOf(state);
    await this.store.put(key, index);
    const now = await this.log.state(id).catch(nullOn('not_found'));
    if (now === null || keyOf(now) !== key) return this.store.delete(key);
    for await (const other of this.store.list(`${state.folder}search/`)) {
      if (other.key !== key) await this.store.delete(other.key);
    }
  }
}

const keyOf = (state: LogState): string => `${state.folder}search/${editionOf(state)}.index`;

function closeAll(parts: Part[]): void {
  for (const { file } of parts.splice(0)) file.close();
}
