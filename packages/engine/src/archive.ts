import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import { type Fields, type Row, type RowBatch, type RowQuery, specOf, type Version } from '@gleaner/frontier';
import { FORMAT_VERSION, GleanerError, isContent } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import { LRUCache } from 'lru-cache';
import { IndexWriter, searchIndex } from './archive-index.ts';
import { Families, FAMILY_FILE, type Sweep } from './content/families.ts';
import { crawlFolder, SEGMENTS } from './content/places.ts';
import { mirrored } from './crawl-id.ts';

/** Positions of the log in one part. */
export const PART_SIZE = 1000;

const SUMMARIES = 'summaries/';
/** Ends the name of a compressed file. Format 1 has none. */
const BROTLI = '.br';
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 3 } };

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

type Run = Pick<Summary, 'format' | 'id' | 'run'>;

const partKey = ({ format, id, run }: Run, name: string, part: number): string =>
  `${crawlFolder(id)}run-${run}/${name}-${part}.json${format === 1 ? '' : BROTLI}`;

const indexKey = ({ id, run }: Run, file: number): string => `${crawlFolder(id)}run-${run}/index-${file}`;

const deleted = ({ id }: Run): GleanerError => new GleanerError('not_found', `Crawl ${id} has been deleted`);

/** Finished crawls in the blob store. Each run of a crawl has files of its own, and the last run counts. */
export class Archive {
  /** A reader comes back to the same files many times, and they never change. */
  private readonly recent = new LRUCache<string, Promise<unknown>>({ max: 16, ttl: 10_000, ttlAutopurge: true });

  readonly families: Families;

  constructor(private readonly store: BlobStore) {
    this.families = new Families(store);
  }

  /** Safe to repeat. `parts` gives the rows of each stretch of `PART_SIZE` positions. */
  async write(
    summary: Omit<Summary, 'format' | 'carriedParts'>,
    parts: AsyncIterable<Row[]>,
    carried: AsyncIterable<Versions>,
  ): Promise<Summary> {
    const run = { ...summary, format: FORMAT_VERSION };
    const index = new IndexWriter(this.store, (file) => indexKey(run, file));
    let part = 0;
    for await (const rows of parts) {
      await this.put(partKey(run, 'rows', part++), rows);
      await index.add(rows.map(({ id }) => id));
    }
    await index.end();
    let carriedParts = 0;
    for await (const versions of carried) await this.put(partKey(run, 'carried', carriedParts++), versions);
    const whole = { ...run, carriedParts };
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
    for (const part of await this.partsWith(summary, pageId)) {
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

  /** What the crawl points to in any of its runs, since each may have been another crawl's baseline. */
  async *pointers(id: string): AsyncGenerator<Pick<Version, 'crawlId' | 'blob'>[]> {
    for await (const { key } of this.store.list(`${crawlFolder(id)}run-`)) {
      if (key.includes('/carried-')) yield ((await this.get<Versions>(key)) ?? []).map(([, version]) => version);
      if (!key.includes('/rows-')) continue;
      const rows = (await this.get<Row[]>(key)) ?? [];
      yield rows.flatMap(({ detail: { blob } }) => (blob ? [{ crawlId: id, blob }] : []));
    }
  }

  /** The pages of a crawl that has a family stay for a sweep. Then it resolves to the family's founder. */
  async delete(id: string): Promise<string | null> {
    const { families, store } = this;
    const founder = await families.founderOf(id);
    if (!(await families.exists(founder))) {
      await store.deleteAll(summaryFolder(id));
      // A crawl may have taken this one as its baseline just before it went.
      if (!(await families.exists(founder))) return store.deleteAll(crawlFolder(id)).then(() => null);
    }
    await families.askForSweep({ founder, id });
    await this.bury({ founder, id });
    return founder;
  }

  /** Deletes all of a family's member but its pages. */
  async bury(member: Sweep): Promise<void> {
    const folder = crawlFolder(member.id);
    await this.store.deleteAll(summaryFolder(member.id));
    await this.families.markDeleted(member);
    for (let name = await this.nameAfter(folder, ''); name; name = await this.nameAfter(folder, name)) {
      if (name === FAMILY_FILE || name === `${SEGMENTS}/`) continue;
      await (name.endsWith('/') ? this.store.deleteAll(folder + name) : this.store.delete(folder + name));
    }
  }

  /** The next blob or folder in a folder, without a listing of all that lies below the last. */
  private async nameAfter(folder: string, last: string): Promise<string | undefined> {
    for await (const { key } of this.store.list(folder, folder + last.replace(/\/$/, '/~')))
      return /^[^/]+\/?/.exec(key.slice(folder.length))![0];
    return undefined;
  }

  private async partsWith(summary: Summary, pageId: string): Promise<number[]> {
    const count = Math.ceil(summary.logLength / PART_SIZE);
    if (count <= 1) return count === 0 ? [] : [0];
    if (summary.format === 1) {
      // For each part, the first six characters of each of its ids.
      const index = await this.recentPart<string[]>(summary, 'index', 0);
      return index.flatMap((stubs, part) => (stubs.includes(pageId.slice(0, 6)) ? [part] : []));
    }
    const parts = await searchIndex(this.store, (file) => indexKey(summary, file), count, pageId);
    if (!parts) throw deleted(summary);
    return parts;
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
    if (!value) throw deleted(summary);
    return value;
  }

  private async get<Value>(key: string): Promise<Value | null> {
    const bytes = await this.store.get(key);
    return bytes && (JSON.parse(String(key.endsWith(BROTLI) ? brotliDecompressSync(bytes) : bytes)) as Value);
  }

  private async put(key: string, value: object): Promise<void> {
    const json = Buffer.from(JSON.stringify(value));
    await this.store.put(key, key.endsWith(BROTLI) ? await promisify(brotliCompress)(json, BROTLI_OPTIONS) : json);
  }
}
