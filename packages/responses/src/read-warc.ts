import { Decoding } from '@gleaner/fetcher/decoding';
import { messageOf } from '@gleaner/schema';
import { AsyncIterReader, type LimitReader } from 'warcio';
import { ROLE_FIELD } from './roles.ts';
import { type Framed, recordsOf, requireEnd } from './warc-records.ts';

export { DamagedArchive } from './warc-records.ts';

const MAX_LINE_BYTES = 64 * 1024;
const MAX_HEADER_LINES = 1000;

export type Payload =
  { bytes: Buffer } | { problem: 'too_large' } | { problem: 'unreadable' | 'not_kept'; reason: string };

/** What an archive holds of one request for a URL. */
export interface Capture {
  url: string;
  date: string | null;
  /** Null for a resource that was archived without its HTTP reply. */
  status: number | null;
  /** By their names in lower case. */
  headers: Record<string, string>;
  /** Decoded. */
  payload: Payload;
  isTruncated: boolean;
  /** The payload is the page as a browser showed it. */
  isRendered: boolean;
}

/**
 * The captures of http and https URLs, in the archive's order. A rendering replaces the reply that it follows, and a
 * second try the failure that it follows. Throws `DamagedArchive` after the last capture that is whole.
 */
export async function* readWarc(input: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Capture> {
  let last: Capture | undefined;
  try {
    for await (const framed of recordsOf(input)) {
      const next = await captureOf(framed, maxBytes);
      if (!next) continue;
      const earlier = last?.url === next.url ? last : undefined;
      if (next.isRendered) {
        if (earlier) last = { ...next, status: earlier.status };
        continue;
      }
      // A second visit that found the same adds nothing.
      if (earlier && 'problem' in next.payload && next.payload.problem === 'not_kept') continue;
      if (last && (earlier?.status ?? 0) < 300) yield last;
      last = next;
    }
  } catch (error) {
    if (last) yield last;
    throw error;
  }
  if (last) yield last;
}

async function captureOf({ record, block }: Framed, maxBytes: number): Promise<Capture | undefined> {
  const { warcType: type, warcDate, warcContentType, warcTargetURI } = record;
  const url = URL.parse(warcTargetURI ?? '');
  const isRendered = type === 'conversion' && /^text\/html/i.test(warcContentType ?? '');
  const isPage = (record.warcHeader(ROLE_FIELD) ?? 'page') === 'page';
  if (!url || !/^https?:$/.test(url.protocol) || !isPage) return undefined;
  if (!['response', 'resource', 'revisit'].includes(type ?? '') && !isRendered) return undefined;

  url.username = url.password = '';
  const time = new Date(warcDate ?? '');
  const { status, headers } =
    type === 'response' || (type === 'revisit' && block.limit > 0)
      ? await headOf(block)
      : { status: null, headers: { 'content-type': warcContentType ?? '' } };
  const raw = await atMost(block, maxBytes);
  if (raw) requireEnd(block);
  let payload: Payload;
  if (type === 'revisit') {
    const twin = record.warcHeader('WARC-Refers-To-Target-URI')?.slice(0, 500) ?? 'it';
    payload = { problem: 'not_kept', reason: `The archive only refers to an earlier capture of ${twin}.` };
  } else if (Number.isNaN(status))
    payload = { problem: 'unreadable', reason: 'The archive holds no HTTP reply for it.' };
  else payload = await decoded(raw, headers, maxBytes);
  return {
    url: url.href,
    date: Number.isNaN(time.getTime()) ? null : time.toISOString(),
    status: status || null,
    headers,
    payload,
    isTruncated: Boolean(record.warcHeader('WARC-Truncated')),
    isRendered,
  };
}

/** The library's parser would read past the record if the lines end in a bare LF, as those of some servers do. */
async function headOf(block: LimitReader): Promise<{ status: number; headers: Record<string, string> }> {
  const status = Number(/^HTTP\/[\d.]+ +(\d{3})/.exec(await block.readline(MAX_LINE_BYTES))?.[1]);
  const headers = new Map<string, string>();
  for (let lines = 0; lines < MAX_HEADER_LINES; lines++) {
    const line = (await block.readline(MAX_LINE_BYTES)).trim();
    if (line === '') break;
    const colon = line.indexOf(':');
    if (colon > 0) headers.set(line.slice(0, colon).toLowerCase(), line.slice(colon + 1).trim());
  }
  // wget archives a 100 or 103 together with the reply that follows it.
  return status < 200 ? headOf(block) : { status, headers: Object.fromEntries(headers) };
}

async function decoded(raw: Buffer | null, headers: Record<string, string>, maxBytes: number): Promise<Payload> {
  if (!raw) return { problem: 'too_large' };
  const isChunked = /chunked/i.test(headers['transfer-encoding'] ?? '');
  const pieces = [isChunked ? Buffer.from(await new AsyncIterReader([raw], null, true).readFully()) : raw];
  const decoding = new Decoding(async () => pieces.pop() ?? null, { ...headers, 'content-length': String(raw.length) });
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let chunk = await decoding.next(); chunk; chunk = await decoding.next()) yield chunk;
  }
  try {
    const bytes = await atMost(chunks(), maxBytes);
    return bytes ? { bytes } : { problem: 'too_large' };
  } catch (error) {
    return { problem: 'unreadable', reason: messageOf(error) };
  } finally {
    decoding.stop(undefined);
  }
}

/** Null if there are more bytes. */
async function atMost(chunks: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Buffer | null> {
  const taken: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > maxBytes) return null;
    taken.push(chunk);
  }
  return Buffer.concat(taken);
}
