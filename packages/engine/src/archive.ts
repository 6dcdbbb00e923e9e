import { type Fields, type Row, type RowBatch, type RowQuery, specOf, type Version } from '@gleaner/frontier';
import { FORMAT_VERSION, GleanerError, isContent } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import { LRUCache } from 'lru-cache';
import { mirrored } from './crawl-id.ts';
import { crawlFolder } from './segments.ts';

/** Positions of the log in one part. */
export const PART_SIZE = 1000;

const SUMMARIES = 'summaries/';

/** What a run's index holds of a page's id: enough that a search seldom reads a part in vain. */
const stubOf = (pageId: string): string => pageId.slice(0, 6);

/** Written last, so an archive that has a summary is whole. */
export interface Summary {
  format: number;
  id: string;
  run: number;
  logLength: number;
  fields: Fields;
  anchors: string[];
  /** Parts that hold the baseline's pages of which this crawl learnt nothing new. */
  carriedParts: number;
}

export type Versions = [id: string, version: Version][];

/** The packed ids of the chunks that a record gives to an index. Undefined if its crawl noted none. */
export const givenChunksOf = (row: Row): string | undefined =>
  isContent(row) ? row.detail.chunks : row.detail.chunks && '';

const summaryFolder = (id: string): string => `${SUMMARIES}${mirrored(id)}/`;

const partKey = ({ id, run }: Pick<Summary, 'id' | 'run'>, name: string, part: number): string =>
  `${crawlFolder(id)}run-${run}/${name}-${part}.json`;

/** Finished crawls in the blob store. Each run of a crawl has files of its own, and the last run counts. */
export class Archive {
  /** A reader comes back to the same files many times, and they never change. */
  private readonly recent = new LRUCache<string, Promise<unknown>>({ max: 16, ttl: 10_000, ttlAutopurge: true });

  constructor(private readonly store: BlobStore) {}

  /** Safe to repeat. `parts` gives the rows of each stretch of `PART_SIZE` positions. */
  async write(
    summary: Omit<Summary, 'format' | 'carriedParts'>,
    parts: AsyncIterable<Row[]>,
    carried: AsyncIterable<Versions>,
  ): Promise<Summary> {
    const index: string[] = [];
    for await (const rows of parts) {
      await this.put(partKey(summary, 'rows', index.length), rows);
      index.push(rows.map(({ id }) => stubOf(id)).join(''));
    }
    if (index.length > 1) await this.put(partKey(summary, 'index', 0), index);
    let carriedParts = 0;
    for await (const versions of carried) await this.put(partKey(summary, 'carried', carriedParts++), versions);
    const whole = { format: FORMAT_VERSION, ...summary, carriedParts };
    await this.put(`${summaryFolder(summary.id)}${mirrored(summary.run.toString(36).padStart(4, '0'))}.json`, whole);
    return whole;
  }

  async summary(id: string): Promise<Summary | null> {
    for await (const { key } of this.store.list(summaryFolder(id))) return this.get<Summary>(key);
    return null;
  }

  /** Newest first, from the one after `after`. */
  async *entries(
    after?: string,
  ): AsyncGenerator<{ id: string; archivedAt: Date; read: () => Promise<Summary | null> }> {
    let last = '';
    for await (const { key, modifiedAt } of this.store.list(SUMMARIES, after && `${summaryFolder(after)}~`)) {
      const id = mirrored(key.split('/')[1]!);
      if (id !== last) yield { id, archivedAt: modifiedAt, read: () => this.get<Summary>(key) };
      last = id;
    }
  }

  /** Reads no further than the end of one part, so a batch may be empty although more follows. */
  async rows(summary: Summary, { from, limit, outcome }: RowQuery): Promise<RowBatch> {
    if (from >= summary.logLength) return { rows: [], next: from, more: false };
    const part = Math.floor(from / PART_SIZE);
    const rest = (await this.recentPart<Row[]>(summary, 'rows', part)).filter(
      (row) => row.position >= from && (!outcome || row.outcome === outcome),
    );
    const next = rest[limit]?.position ?? Math.min((part + 1) * PART_SIZE, summary.logLength);
    return { rows: rest.slice(0, limit), next, more: next < summary.logLength };
  }

  async find(summary: Summary, pageId: string): Promise<Row | undefined> {
    if (summary.logLength === 0) return undefined;
    const stub = stubOf(pageId);
    // A run of one part has no index.
    const index = summary.logLength > PART_SIZE ? await this.recentPart<string[]>(summary, 'index', 0) : [stub];
    for (const [part, stubs] of index.entries()) {
      if (!stubs.includes(stub)) continue;
      const row = (await this.recentPart<Row[]>(summary, 'rows', part)).find(({ id }) => id === pageId);
      if (row) return row;
    }
    return undefined;
  }

  async *parts(summary: Summary): AsyncGenerator<{ from: number; to: number; rows: Row[] }> {
    for (let from = 0; from < summary.logLength; from += PART_SIZE) {
      const rows = await this.part<Row[]>(summary, 'rows', from / PART_SIZE);
      yield { from, to: Math.min(from + PART_SIZE, summary.logLength), rows };
    }
  }

  async *carried(summary: Summary): AsyncGenerator<Versions> {
    for (let part = 0; part < summary.carriedParts; part++) yield await this.part<Versions>(summary, 'carried', part);
  }

  /** The last good version of every page that this crawl, or one before it, knew. */
  async *versions(summary: Summary): AsyncGenerator<Versions> {
    yield* this.carried(summary);
    const compares = specOf(summary).options.baseline !== null;
    // A page without a change is held, or is a known page under another query.
    const isGood = ({ outcome, change }: Row): boolean => outcome === 'ok' && (change !== undefined || !compares);
    for await (const { rows } of this.parts(summary)) {
      yield rows.filter(isGood).flatMap((row): Versions => {
        const { id, url, kind, depth } = row;
        const { blob, contentHash = null } = row.detail;
        const chunks = givenChunksOf(row);
        return blob ? [[id, { url, kind, depth, contentHash, chunks, crawlId: summary.id, blob }]] : [];
      });
    }
  }

  async delete(id: string): Promise<void> {
    await this.store.deleteAll(summaryFolder(id));
    await this.store.deleteAll(crawlFolder(id));
  }

  private recentPart<Value>(summary: Summary, name: string, part: number): Promise<Value> {
    const key = partKey(summary, name, part);
    const known = this.recent.get(key) as Promise<Value> | undefined;
    if (known) return known;
    const reading = this.part<Value>(summary, name, part);
    this.recent.set(key, reading);
    reading.catch(() => this.recent.delete(key));
    return reading;
  }

  private async part<Value>(summary: Summary, name: string, part: number): Promise<Value> {
    const value = await this.get<Value>(partKey(summary, name, part));
    if (!value) throw new GleanerError('not_found', `Crawl ${summary.id} has been deleted`);
    return value;
  }

  private async get<Value>(key: string): Promise<Value | null> {
    const bytes = await this.store.get(key);
    return bytes && (JSON.parse(bytes.toString()) as Value);
  }

  private put(key: string, value: object): Promise<void> {
    return this.store.put(key, Buffer.from(JSON.stringify(value)));
  }
}
