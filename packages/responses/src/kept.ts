import { hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGunzip, createGzip, gunzipSync, gzip } from 'node:zlib';
import type { FetchOutcome } from '@gleaner/fetcher';
import type { Refusal } from '@gleaner/retry';
import { codeOf, GleanerError, messageOf, type PageRecord } from '@gleaner/schema';
import { type BlobStore, spool } from '@gleaner/storage';

// A kept response is one gzip file: a line of JSON, and then the decoded body. Its name is a hash of what was asked
// for, so any worker finds it without an index, and a later try replaces an earlier one.

const LINE_FEED = 10;
/** Most files are shorter, and are read in one call: streams would cost several times as much. */
const SMALL_FILE_BYTES = 32 * 1024;
/** A small file may still hold a body that must not be in memory whole. */
const SMALL_BODY_BYTES = 1024 * 1024;

/** One URL may be asked for in several roles, and be read to a different length in each. */
export type Role = 'page' | 'sitemap' | 'robots' | 'asset';

export interface Failure {
  outcome: FetchOutcome;
  message: string;
  transient: boolean;
  connected: boolean;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** The lines of each header that came more than once. */
  repeated: Record<string, string[]>;
  /** Of the body as it is kept. */
  size: number;
  /** False if the crawl had no use for the rest of the body, or failed to get it. */
  isWhole: boolean;
}

/** What came of running a page in a browser. Beside `html` stands whatever else the renderer said, as JSON. */
export type Rendering =
  | { html: string; encoding?: string | undefined; screenshot?: string | undefined }
  | { redirectsTo: string }
  | { refusal: Refusal };

export interface Kept {
  role: Role;
  url: string;
  /** It was asked for among another page's redirects. The page's own fetch is kept apart, since that gives its record. */
  isHop?: boolean;
  date: string;
  /** Of the Gleaner that kept it. */
  version?: string;
  /** Absent if the site never answered. */
  reply?: Reply | undefined;
  /** Of the request, or of the reply's body. */
  failure?: Failure | undefined;
  rendering?: Rendering | undefined;
  /** Its text was taken as it came, whatever doubts there were. */
  stoodPlain?: boolean;
  /** Of the record that the page got. */
  stamp?: Pick<PageRecord, 'attempts' | 'fetchedAt'> | undefined;
}

export type Address = Pick<Kept, 'role' | 'url' | 'isHop'>;

export interface Opened {
  kept: Kept;
  /** Read it to its end, or `close`. */
  body: AsyncIterable<Buffer>;
  close: () => void;
}

/** A crawl's kept responses. */
export class KeptResponses {
  private readonly prefix: string;

  /** `folder` is the crawl's own in the store. */
  constructor(
    private readonly store: BlobStore,
    folder: string,
  ) {
    this.prefix = `${folder}responses/`;
  }

  keyOf({ role, url, isHop }: Address): string {
    return `${this.prefix}${isHop ? 'hop' : role}-${hash('sha256', url).slice(0, 32)}.gz`;
  }

  /** One for each URL in each of its roles. */
  async *keys(): AsyncGenerator<string> {
    for await (const { key } of this.store.list(this.prefix)) {
      const own = key.replace(`${this.prefix}hop-`, `${this.prefix}page-`);
      if (own === key || !(await this.has(own))) yield key;
    }
  }

  async has(key: string): Promise<boolean> {
    return (await this.store.get(key, { offset: 0, length: 1 })) !== null;
  }

  /** A body in a file is compressed into another in `scratch`, and never held in memory. */
  async write(kept: Kept, body: Buffer[] | { path: string }, scratch: string): Promise<void> {
    const head = Buffer.from(`${JSON.stringify(kept)}\n`);
    const key = this.keyOf(kept);
    if (Array.isArray(body)) return this.store.put(key, await promisify(gzip)(Buffer.concat([head, ...body])));
    const whole = Readable.from(joined(head, createReadStream(body.path)));
    const file = await spool(
      pipeline(whole, createGzip(), () => {}),
      scratch,
    );
    await this.store.put(key, file).finally(() => file.remove());
  }

  async open(key: string): Promise<Opened | undefined> {
    const start = await this.store.get(key, { offset: 0, length: SMALL_FILE_BYTES });
    if (!start) return undefined;
    return (start.length < SMALL_FILE_BYTES && openedFrom(start)) || this.openStream(key);
  }

  private async openStream(key: string): Promise<Opened | undefined> {
    const stored = await this.store.stream(key);
    if (!stored) return undefined;
    const stream = pipeline(stored, createGunzip({ chunkSize: 64 * 1024 }), () => {});
    const chunks = this.chunksOf(stream, key);
    const head: Buffer[] = [];
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      const end = next.value.indexOf(LINE_FEED);
      head.push(end < 0 ? next.value : next.value.subarray(0, end));
      if (end < 0) continue;
      const kept = JSON.parse(Buffer.concat(head).toString()) as Kept;
      return { kept, body: joined(next.value.subarray(end + 1), chunks), close: () => void stream.destroy() };
    }
    throw this.damage(key, 'it is empty');
  }

  private async *chunksOf(stream: Readable, key: string): AsyncGenerator<Buffer, void> {
    try {
      yield* stream;
    } catch (error) {
      if (codeOf(error).startsWith('Z_')) throw this.damage(key, messageOf(error));
      throw new GleanerError('unavailable', `Cannot read ${this.store.locate(key)}: ${messageOf(error)}`);
    }
  }

  /** Not `unavailable`, which a worker would wait out for ever. */
  private damage(key: string, cause: string): GleanerError {
    return new GleanerError('conflict', `${this.store.locate(key)} is damaged (${cause})`);
  }
}

/** Undefined if the file is damaged or holds too much. A stream tells which. */
function openedFrom(file: Buffer): Opened | undefined {
  try {
    const whole = gunzipSync(file, { maxOutputLength: SMALL_BODY_BYTES });
    const end = whole.indexOf(LINE_FEED);
    const kept = JSON.parse(whole.toString('utf8', 0, end)) as Kept;
    return { kept, body: joined(whole.subarray(end + 1), []), close: () => {} };
  } catch {
    return undefined;
  }
}

async function* joined(first: Buffer, rest: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  if (first.length > 0) yield first;
  yield* rest;
}
