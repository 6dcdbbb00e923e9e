import { hash } from 'node:crypto';
import { createReadStream, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Engine, newCrawlId, pageIn, placeOf } from '@gleaner/engine';
import { KIND, type Spec, type Version } from '@gleaner/frontier';
import { chunkSchema, type CrawlRequestInput, pageRecordSchema, parseCrawlRequest } from '@gleaner/schema';
import { packChunkIds } from '@gleaner/sync';
import { MAX_URL_LENGTH } from '@gleaner/urls';
import pLimit from 'p-limit';
import * as z from 'zod';
import { NO_SEGMENT, VERSIONS } from './baseline-out.ts';

// An output folder may have been edited, damaged, or sent by someone else. So nothing in it is believed unchecked, it
// enters the store under a new id, and it can point at no blob but its own.

const PART = 1000;
const MAX_SEGMENT_BYTES = 2 ** 30;
const WRITES_AT_ONCE = 8;

const natural = z.int().nonnegative();
const lineSchema = z.tuple([
  z.string().regex(/^[\w-]{16}$/),
  z.object({
    url: z.url({ protocol: /^https?$/ }).max(MAX_URL_LENGTH),
    kind: z.literal(Object.values(KIND)),
    depth: natural.max(1000),
    contentHash: z
      .string()
      .regex(/^[\da-f]{64}$/)
      .nullable(),
    chunks: z.base64url().optional(),
    blob: z.tuple([z.string().regex(/^[\w-]{1,100}$/), natural, natural, natural]),
  }),
]);
const recordSchema = pageRecordSchema
  .omit({ depth: true, parent: true, duplicateOf: true })
  // In format 1 a chunk had no URL.
  .extend({ chunks: z.array(chunkSchema.partial({ url: true })).optional() });
const headerValue = z
  .string()
  .regex(/^[\t\x20-\x7e\x80-\xff]*$/)
  .optional();
const trailSchema = z.object({
  links: z.array(z.string()),
  directives: z.array(z.string()),
  etag: headerValue,
  lastModified: headerValue,
});
const pageSchema = z.object({ record: recordSchema, trail: trailSchema });

type Entry = [pageId: string, version: Version];

/** Makes an archived crawl of what `copyOut` wrote, and resolves to its id. The caller deletes it. */
export async function copyIn(engine: Engine, folder: string, request: CrawlRequestInput): Promise<string> {
  const id = newCrawlId();
  const entries = await readVersions(join(folder, VERSIONS), id);
  const bySegment = new Map<string, Version[]>();
  for (const [, version] of entries) {
    if (!bySegment.get(version.blob[0])?.push(version)) bySegment.set(version.blob[0], [version]);
  }
  const limit = pLimit(WRITES_AT_ONCE);
  try {
    const copies = [...bySegment].map(([name, versions]) => limit(copySegment, engine, join(folder, name), versions));
    // None may still be writing when a failure deletes the crawl.
    await Promise.allSettled(copies);
    await Promise.all(copies);
    const summary = { id, run: 1, logLength: 0, anchors: [], fields: fieldsOf(request) };
    await engine.archive.write(summary, inParts([]), inParts(entries));
    return id;
  } catch (error) {
    await engine.archive.delete(id);
    throw error;
  }
}

async function readVersions(path: string, crawlId: string): Promise<Entry[]> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) throw new Error(`${path} is missing`);
  const entries: Entry[] = [];
  for await (const line of createInterface({ input: createReadStream(path) })) {
    const entry = parsed(lineSchema, () => JSON.parse(line));
    if (!entry) throw new Error(`${path} is damaged at line ${entries.length + 1}`);
    entries.push([entry[0], { ...entry[1], crawlId }]);
  }
  return entries;
}

async function copySegment({ store }: Engine, path: string, versions: Version[]): Promise<void> {
  const { key } = placeOf(versions[0]!.crawlId, versions[0]!.blob);
  const found = lstatSync(path, { throwIfNoEntry: false });
  const bytes = found?.isFile() && found.size <= MAX_SEGMENT_BYTES ? readFileSync(path) : Buffer.alloc(0);
  for (const version of versions) {
    const record = intactRecord(version, bytes);
    if (!record) version.blob[0] = NO_SEGMENT;
    // Format 1 has the ids of a page's chunks only in its record.
    if (record?.chunks) version.chunks ??= packChunkIds(record.chunks);
  }
  if (versions.some(({ blob }) => blob[0] !== NO_SEGMENT)) await store.put(key, bytes);
}

function intactRecord({ crawlId, blob, contentHash }: Version, bytes: Buffer): z.output<typeof recordSchema> | null {
  const { offset, length } = placeOf(crawlId, blob);
  if (blob[0] === NO_SEGMENT || offset + length > bytes.length) return null;
  const record = parsed(pageSchema, () => pageIn(bytes.subarray(offset, offset + length), blob))?.record;
  if (record?.contentHash !== contentHash) return null;
  // The hash of a page that was cut is that of its whole text.
  const isWhole = record.markdown === null || record.truncated || hash('sha256', record.markdown) === contentHash;
  return isWhole ? record : null;
}

function parsed<Schema extends z.ZodType>(schema: Schema, read: () => unknown): z.output<Schema> | null {
  try {
    return schema.parse(read());
  } catch {
    return null;
  }
}

/** What `list` shows of the stand-in while it exists. */
function fieldsOf({ urls }: CrawlRequestInput): Record<string, string> {
  const spec: Spec = {
    options: parseCrawlRequest({ urls: [''] }),
    urls: ['(the baseline of an unfinished command)'],
    urlCount: urls.length,
    allow: [],
    hasSecrets: false,
    hasWebhook: false,
  };
  const now = String(Date.now());
  return {
    status: 'completed',
    audience: 'command',
    run: '1',
    createdAt: now,
    finishedAt: now,
    spec: JSON.stringify(spec),
  };
}

async function* inParts<Item>(items: Item[]): AsyncGenerator<Item[]> {
  for (let from = 0; from < items.length; from += PART) yield items.slice(from, from + PART);
}
