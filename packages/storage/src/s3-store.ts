import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, GleanerError, type S3Settings } from '@gleaner/schema';
import { LRUCache } from 'lru-cache';
import type { Client } from 'minio';
import type { BlobBody, BlobEntry, BlobRange, BlobStore } from './blob-store.ts';
import { checkKey, checkPrefix } from './blob-store.ts';
import { createClient, describeFailure, settingAtFault } from './s3-client.ts';

const SILENCE_MS = 15_000;
const RETRY_DELAYS_MS = [50, 500];
/** The most that S3 lists or deletes in one request. */
const BATCH = 1000;
const CACHE_BYTES = 32 * 1024 * 1024;

/** A kept-alive connection that the server had closed, or one of the 5xx replies that S3 asks clients to retry. */
const isPassing = (error: unknown): boolean =>
  ['ECONNRESET', 'EPIPE'].includes(codeOf(error)) || String(error).includes('Retryable HTTP status');

/** What every object's name begins with. */
const rootOf = ({ prefix }: S3Settings): string => (prefix ? `${prefix}/` : '');

/** Blobs as the objects of one bucket, or of one folder in it. */
export class S3Store implements BlobStore {
  readonly kind = 's3';
  private readonly cachedPrefixes = new Set<string>();
  private readonly cache = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes, key) => bytes.length + key.length,
  });

  private constructor(
    private readonly client: Client,
    private readonly settings: S3Settings,
  ) {}

  /** A call fails once the server has been silent for `silenceMs`. */
  static async open(settings: S3Settings, silenceMs = SILENCE_MS): Promise<S3Store> {
    try {
      const client = await createClient(settings, silenceMs);
      await ensureBucket(client, settings);
      return new S3Store(client, settings);
    } catch (error) {
      if (error instanceof GleanerError) throw error;
      throw new GleanerError(settingAtFault(error) ? 'misconfigured' : 'unavailable', describeFailure(settings, error));
    }
  }

  async put(key: string, body: BlobBody): Promise<void> {
    const name = this.nameOf(key);
    await this.call(async (bucket) => {
      if ('path' in body) await this.upload(name, body.path, body.size);
      else await this.client.putObject(bucket, name, Buffer.from(body.buffer, body.byteOffset, body.length));
    });
    if (!('path' in body) && [...this.cachedPrefixes].some((prefix) => key.startsWith(prefix)))
      this.cache.set(key, Buffer.from(body));
  }

  async get(key: string, range?: BlobRange): Promise<Buffer | null> {
    const cached = this.cache.get(key);
    if (cached) return cached.subarray(range?.offset, range && range.offset + range.length);
    const name = this.nameOf(key);
    return this.call(async (bucket) => {
      try {
        // To minio, a length of 0 means "to the end".
        const length = range && Math.max(range.length, 1);
        const body = await this.client.getPartialObject(bucket, name, range?.offset ?? 0, length);
        return Buffer.concat(await body.toArray()).subarray(0, range?.length);
      } catch (error) {
        return codeOf(error) === 'InvalidRange' ? Buffer.alloc(0) : nullIfAbsent(error);
      }
    });
  }

  async stream(key: string): Promise<Readable | null> {
    const name = this.nameOf(key);
    return this.call((bucket) => this.client.getObject(bucket, name).catch(nullIfAbsent));
  }

  async *list(prefix: string, after = ''): AsyncGenerator<BlobEntry> {
    for await (const batch of this.batches(prefix, after)) yield* batch;
  }

  async delete(key: string): Promise<void> {
    this.cache.delete(key);
    const name = this.nameOf(key);
    await this.call((bucket) => this.client.removeObject(bucket, name));
  }

  async deleteAll(prefix: string): Promise<void> {
    this.uncache(prefix);
    for await (const batch of this.batches(prefix, '')) {
      const names = batch.map(({ key }) => rootOf(this.settings) + key);
      await this.call(async (bucket) => {
        const [refusal] = await this.client.removeObjects(bucket, names);
        if (refusal) throw new Error(`an object was not deleted: ${JSON.stringify(refusal)}`);
      });
    }
  }

  cacheWrites(prefix: string): () => void {
    this.cachedPrefixes.add(prefix);
    return () => {
      this.cachedPrefixes.delete(prefix);
      this.uncache(prefix);
    };
  }

  locate(key: string): string {
    return `s3://${this.settings.bucket}/${this.nameOf(key).split('/').map(encodeURIComponent).join('/')}`;
  }

  private uncache(prefix: string): void {
    for (const key of [...this.cache.keys()].filter((each) => each.startsWith(prefix))) this.cache.delete(key);
  }

  private nameOf(key: string): string {
    return rootOf(this.settings) + checkKey(key);
  }

  private async *batches(prefix: string, after: string): AsyncGenerator<BlobEntry[]> {
    const root = rootOf(this.settings);
    const under = root + checkPrefix(prefix);
    let token = '';
    for (;;) {
      const reply = await this.call((bucket) =>
        this.client.listObjectsV2Query(bucket, under, token, '', BATCH, after && root + after),
      );
      const entries = reply.objects.flatMap(({ name, size, lastModified }) =>
        name ? [{ key: name.slice(root.length), size: Number(size), modifiedAt: lastModified }] : [],
      );
      if (entries.length > 0) yield entries;
      if (!reply.isTruncated) return;

      // A page may be empty and still truncated, as where it held only deleted versions. Then only its token leads on.
      const next = entries.length > 0 ? '' : String(reply.nextContinuationToken);
      if (entries.length === 0 && (next === '' || next === token))
        throw new GleanerError('unavailable', describeFailure(this.settings, new Error('a listing leads nowhere')));
      token = next;
      after = entries.at(-1)?.key ?? after;
    }
  }

  /**
   * One streamed PUT, which S3 takes whole or not at all, up to 5 GB. minio's `putObject` would hold up to 64 MB in
   * memory, and beyond that leave the parts of a failed upload in the bucket.
   */
  private async upload(name: string, path: string, size: number): Promise<void> {
    // minio signs the body over http, and insists on not doing so over https.
    const signed = new URL(this.settings.endpoint).protocol === 'http:';
    const hash = createHash(signed ? 'sha256' : 'md5');
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
    const headers = { 'content-length': size, ...(!signed && { 'content-md5': hash.digest('base64') }) };
    const request = { method: 'PUT', bucketName: this.settings.bucket, objectName: name, headers };
    const body = createReadStream(path).on('error', () => {});
    try {
      (await this.client.makeRequestStreamAsync(request, body, signed ? hash.digest('hex') : '', [200], '')).resume();
    } finally {
      body.destroy();
    }
  }

  /** Every operation here is idempotent, so it may be repeated. */
  private async call<T>(operation: (bucket: string) => Promise<T>): Promise<T> {
    for (let retries = 0; ; retries++) {
      try {
        return await operation(this.settings.bucket);
      } catch (error) {
        const delayMs = isPassing(error) ? RETRY_DELAYS_MS[retries] : undefined;
        if (delayMs === undefined) throw new GleanerError('unavailable', describeFailure(this.settings, error));
        await sleep(delayMs);
      }
    }
  }
}

function nullIfAbsent(error: unknown): null {
  if (codeOf(error) === 'NoSuchKey') return null;
  throw error;
}

/** Asks with a listing, since the reply to a HEAD has no body to say which key is wrong. */
async function ensureBucket(client: Client, settings: S3Settings): Promise<void> {
  const { bucket, region } = settings;
  const probe = (): Promise<unknown> => client.listObjectsV2Query(bucket, rootOf(settings), '', '', 1, '');
  try {
    await probe();
  } catch (error) {
    if (codeOf(error) !== 'NoSuchBucket') throw error;
    // Another process of the fleet may have made it meanwhile.
    await client.makeBucket(bucket, region).catch((refusal: unknown) => probe().catch(() => Promise.reject(refusal)));
  }
}
