import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf } from '@gleaner/schema';
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from 'warcio';

// The library parses the records. Left to itself it takes a damaged gzip stream for plain text, looks for the end of a
// header without a limit, misses it among tiny chunks, and spins for ever on a record that is cut short. So the bytes
// reach it through here.

const MAX_HEADER_BYTES = 1024 * 1024;
const MIN_CHUNK_BYTES = 64;

export class DamagedArchive extends Error {}

export interface Framed {
  record: WARCRecord;
  /** What is left unread of it is passed over. */
  block: LimitReader;
}

/** Throws `DamagedArchive` where the archive stops making sense. */
export async function* recordsOf(input: AsyncIterable<Buffer>): AsyncGenerator<Framed> {
  let allowance = Infinity;
  async function* limited(): AsyncGenerator<Buffer> {
    for await (const chunk of gathered(unzipped(input))) {
      if (allowance < 0) throw new DamagedArchive("a record's header has no end");
      allowance -= chunk.length;
      yield chunk;
    }
  }
  const reader = new AsyncIterReader(limited(), null);
  const parser = new WARCParser(reader, { parseHttp: false });
  for (;;) {
    allowance = MAX_HEADER_BYTES;
    const record = await parser.parse();
    allowance = Infinity;
    if (!record && (await reader.readSize(1)).length === 0) return;
    const isRecord =
      record?.warcHeaders.statusline.startsWith('WARC/') && /^\d+$/.test(record.warcHeader('Content-Length') ?? '');
    if (!record || !isRecord) throw new DamagedArchive('what follows is not a WARC record');
    const block = record.reader as LimitReader;
    yield { record, block };
    for await (const _ of block);
    requireEnd(block);
  }
}

/** Call once a block has given all that it can. */
export function requireEnd(block: LimitReader): void {
  if (block.limit > 0) throw new DamagedArchive('it ends in the middle of a record');
}

async function* gathered(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      held = held.length === 0 ? chunk : Buffer.concat([held, chunk]);
      if (held.length < MIN_CHUNK_BYTES) continue;
      yield held;
      held = Buffer.alloc(0);
    }
  } catch (error) {
    if (held.length > 0) yield held;
    throw error;
  }
  if (held.length > 0) yield held;
}

async function* unzipped(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const chunks = input[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* all(): AsyncGenerator<Buffer> {
    yield first.value as Buffer;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  if (first.value[0] !== 0x1f) return yield* all();
  try {
    yield* pipeline(Readable.from(all()), createGunzip({ chunkSize: 64 * 1024 }), () => {});
  } catch (error) {
    throw new DamagedArchive(messageOf(error));
  }
}
