import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import type { Connection } from '@gleaner/redis';
import { GleanerError } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import { LRUCache } from 'lru-cache';
import { prefixOf } from './encoding.ts';
import type { Stay } from './script-types.ts';
import type { Row } from './work.ts';

/** The positions of the log that are shelved together, as one blob. */
export const SHELF_PART = 200;
const CACHED_BYTES = 16 * 2 ** 20;
const BUCKETS_A_COMMAND = 1000;

/** What the store holds of a shelved page. */
type Body = Pick<Row, 'url' | 'detail'>;

export interface ShelfPlace {
  crawlId: string;
  stay: Stay;
}

const folderOf = ({ crawlId, stay }: ShelfPlace): string => `crawls/${crawlId}/shelf/${stay}/`;
const partKey = (place: ShelfPlace, position: number): string =>
  `${folderOf(place)}${Math.floor(position / SHELF_PART)}`;

/** Redis gives `@` and a position in place of a shelved page's URL. */
export const isShelved = (url: string | null | undefined): url is string => url?.startsWith('@') === true;

/** The URLs and details of a running crawl's finished pages, which the store holds so that Redis need not. */
export class Shelf {
  /** A part has a line of JSON for each position, which is empty if that page stayed in Redis. */
  private readonly parts = new LRUCache<string, string[]>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (lines) => lines.reduce((sum, line) => sum + line.length, lines.length),
    // A reader still needs a part that others have pushed out of the cache meanwhile.
    ignoreFetchAbort: true,
    fetchMethod: async (key) => {
      const bytes = await this.store.get(key);
      if (!bytes) throw new GleanerError('unavailable', `${this.store.locate(key)} is missing from the blob store`);
      return inflateRawSync(bytes).toString().split('\n');
    },
  });

  constructor(
    private readonly connection: Connection,
    private readonly store: BlobStore,
  ) {}

  /** `rows` are from the part that begins at `from`. */
  async put(place: ShelfPlace, from: number, rows: Row[]): Promise<void> {
    const lines = Array.from({ length: SHELF_PART }, () => '');
    for (const { position, url, detail } of rows) lines[position - from] = JSON.stringify({ url, detail });
    await this.store.put(partKey(place, from), await promisify(deflateRaw)(lines.join('\n'), { level: 1 }));
  }

  async bodyOf(place: ShelfPlace, shelvedUrl: string): Promise<Body> {
    const position = Number(shelvedUrl.slice(1));
    const lines = await this.parts.forceFetch(partKey(place, position));
    return JSON.parse(lines[position % SHELF_PART]!) as Body;
  }

  /** Gives the rows their own bodies, and the URLs of their parents and first duplicates. */
  async fill(place: ShelfPlace, rows: Row[]): Promise<void> {
    // An invalid start URL is any text.
    const valid = rows.filter(({ outcome }) => outcome !== 'invalid_url');
    const marks = new Set(
      valid.flatMap(({ url, parent, duplicateOf }) => [url, parent, duplicateOf]).filter(isShelved),
    );
    const bodies = new Map<string, Body>();
    await Promise.all(Array.from(marks, async (mark) => bodies.set(mark, await this.bodyOf(place, mark))));
    for (const row of valid) {
      if (isShelved(row.url)) Object.assign(row, bodies.get(row.url));
      if (isShelved(row.parent)) row.parent = bodies.get(row.parent)!.url;
      if (isShelved(row.duplicateOf)) row.duplicateOf = bodies.get(row.duplicateOf)!.url;
    }
  }

  /** Deletes what was shelved for a crawl that has left Redis. Safe to repeat. */
  async sweep(crawlId: string): Promise<void> {
    const prefix = prefixOf(crawlId);
    const unswept = await this.connection.call((redis) => redis.hgetall(`${prefix}unswept`));
    for (const [stay, buckets] of Object.entries(unswept)) {
      for (let from = 0; from < Number(buckets); from += BUCKETS_A_COMMAND) {
        const length = Math.min(BUCKETS_A_COMMAND, Number(buckets) - from);
        const keys = Array.from({ length }, (_, index) => `${prefix}bucket:${stay}:${from + index}`);
        await this.connection.call((redis) => redis.unlink(keys));
      }
      await this.store.deleteAll(folderOf({ crawlId, stay: Number(stay) }));
      await this.connection.call((redis) => redis.hdel(`${prefix}unswept`, stay));
    }
  }
}
