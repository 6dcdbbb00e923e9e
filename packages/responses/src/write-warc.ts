import { randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGzip, gzip } from 'node:zlib';
import { type Crawl, GleanerError, VERSION } from '@gleaner/schema';
import { BaseSerializerBuffer, WARCRecord, WARCSerializer } from 'warcio';
import type { Kept, KeptResponses, Opened, Reply } from './kept.ts';
import { ROLE_FIELD } from './roles.ts';

const warcVersion = 'WARC/1.1';
/** The digest that archives' indexes expect. */
const SERIALIZING = { digest: { algo: 'sha-1', prefix: 'sha1:', base32: true } };
const READ_AHEAD = 8;
/** A longer body is read twice, once for its digest, so that it need not be in memory. */
const MAX_HELD_BYTES = 1024 * 1024;
/** These describe the bytes on the wire, and the body is kept decoded. */
const OF_THE_WIRE = new Set(['content-encoding', 'transfer-encoding', 'content-length']);

type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** A crawl's kept responses as WARC 1.1, with each record in a gzip member of its own. */
export async function* writeWarc(responses: KeptResponses, crawl: Crawl): AsyncGenerator<Uint8Array> {
  const about = { software: `Gleaner/${VERSION}`, format: 'WARC File Format 1.1', isPartOf: crawl.id };
  yield await memberOf(WARCRecord.createWARCInfo({ warcVersion, filename: `${crawl.id}.warc.gz` }, about));
  const ahead: Promise<Pieces>[] = [];
  for await (const key of responses.keys()) {
    const pieces = piecesOf(responses, key);
    // A failure is thrown when its turn comes.
    pieces.catch(() => {});
    if (ahead.push(pieces) > READ_AHEAD) yield* await ahead.shift()!;
  }
  for (const pieces of ahead) yield* await pieces;
}

async function piecesOf(responses: KeptResponses, key: string): Promise<Pieces> {
  const open = async (date?: string): Promise<Opened> => {
    const opened = await responses.open(key);
    if (opened && opened.kept.date === (date ?? opened.kept.date)) return opened;
    opened?.close();
    throw new GleanerError('conflict', 'The crawl was deleted or retried during its export');
  };
  const { kept, body, close } = await open();
  const { reply, rendering, url, date } = kept;
  if (!reply) {
    close();
    return [];
  }

  const id = `<urn:uuid:${randomUUID()}>`;
  const response = responseOf(kept, reply, id, body);
  const warcHeaders = { 'WARC-Refers-To': id, 'Content-Type': 'text/html; charset=utf-8' };
  const html = rendering && 'html' in rendering ? [Buffer.from(rendering.html)] : undefined;
  const shown =
    html && (await memberOf(WARCRecord.create({ type: 'conversion', url, date, warcVersion, warcHeaders }, html)));
  const rest = shown ? [shown] : [];
  if (reply.size <= MAX_HELD_BYTES) return [await memberOf(response), ...rest];

  const serializer = new WARCSerializer(response, SERIALIZING, new Reread(() => open(date)));
  await serializer.digestRecord();
  return (async function* (): AsyncGenerator<Uint8Array> {
    yield* pipeline(Readable.from(serializer), createGzip(), () => {});
    yield* rest;
  })();
}

function responseOf(
  { url, date, role, failure }: Kept,
  reply: Reply,
  id: string,
  body: AsyncIterable<Buffer>,
): WARCRecord {
  const cause = failure?.outcome === 'too_large' ? 'length' : failure?.outcome === 'timeout' ? 'time' : 'unspecified';
  const warcHeaders = { 'WARC-Record-ID': id, [ROLE_FIELD]: role, ...(!reply.isWhole && { 'WARC-Truncated': cause }) };
  const statusline = `HTTP/1.1 ${reply.status} ${STATUS_CODES[reply.status] ?? ''}`;
  const httpHeaders = headerLinesOf(reply);
  return WARCRecord.create({ type: 'response', url, date, warcVersion, warcHeaders, statusline, httpHeaders }, body);
}

function headerLinesOf({ headers, repeated, size }: Reply): [string, string][] {
  const lines = Object.entries({ ...headers, ...repeated }).flatMap(([name, values]) => {
    // The library takes a name that begins with `warc-` for one of its own.
    const shown = OF_THE_WIRE.has(name) || name.startsWith('warc-') ? `x-archive-orig-${name}` : name;
    // Node gives a header's bytes as Latin-1, and the library writes UTF-8.
    return [values ?? []].flat().map((value): [string, string] => [shown, Buffer.from(value, 'latin1').toString()]);
  });
  return [...lines, ['content-length', String(size)]];
}

async function memberOf(record: WARCRecord): Promise<Buffer> {
  return promisify(gzip)(await WARCSerializer.serialize(record, SERIALIZING));
}

/** Stands in for the library's buffer of a body. */
class Reread extends BaseSerializerBuffer {
  constructor(private readonly open: () => Promise<Opened>) {
    super();
  }

  write(): void {}

  purge(): void {}

  async *readAll(): AsyncIterable<Uint8Array> {
    const { body, close } = await this.open();
    try {
      yield* body;
    } finally {
      close();
    }
  }
}
