import { setImmediate as nextTurn } from 'node:timers/promises';
import { FormatError, type Input } from './input.ts';

// Node 20 has no zstd. The library decodes all that it is given at once, into a window of whatever size the frame asks
// for. So it is given one block at a time, of 128 kB at most, once the window has been checked (RFC 8878 section 3.1).

const FRAME_MAGIC = 0xfd2fb528;
/** Less its last four bits, which may be anything. */
const SKIPPABLE_MAGIC = 0x184d2a5;
/** The limit for HTTP (RFC 9659). */
const MAX_WINDOW_BYTES = 8 * 1024 * 1024;
const MAX_BLOCK_BYTES = 128 * 1024;
const REPEATED_BYTE_BLOCK = 1;

export async function* unzstd(input: Input): AsyncGenerator<Buffer, void> {
  do {
    const magic = await input.take(4);
    if (magic.readUInt32LE() === FRAME_MAGIC) yield* readFrame(input, magic);
    else if (magic.readUInt32LE() >>> 4 === SKIPPABLE_MAGIC) await skipFrame(input);
    else throw new FormatError('unknown frame');
  } while (mayBeFrame(await input.peek(1)));
}

function mayBeFrame([first = 0]: Buffer): boolean {
  return first === (FRAME_MAGIC & 0xff) || first >> 4 === (SKIPPABLE_MAGIC & 0xf);
}

async function skipFrame(input: Input): Promise<void> {
  const size = (await input.take(4)).readUInt32LE();
  if (size > MAX_WINDOW_BYTES) throw new FormatError('a skippable frame is too large');
  await input.take(size);
}

async function* readFrame(input: Input, magic: Buffer): AsyncGenerator<Buffer, void> {
  const { Decompress } = await import('fzstd');
  const output: Buffer[] = [];
  const decoder = new Decompress((bytes) => bytes.length > 0 && output.push(Buffer.from(bytes)));
  const { header, hasChecksum } = await readHeader(input);
  decoder.push(Buffer.concat([magic, header]));

  for (let isLast = false; !isLast;) {
    const blockHeader = await input.take(3);
    const fields = blockHeader.readUIntLE(0, 3);
    const [type, size] = [(fields >> 1) & 3, fields >> 3];
    isLast = (fields & 1) === 1;
    if (size > MAX_BLOCK_BYTES) throw new FormatError('a block is too large');
    const block = await input.take((type === REPEATED_BYTE_BLOCK ? 1 : size) + (isLast && hasChecksum ? 4 : 0));
    decoder.push(Buffer.concat([blockHeader, block]), isLast);
    yield* output.splice(0);
    // Decoding is synchronous, and many small blocks must not hold up other requests.
    await nextTurn();
  }
}

async function readHeader(input: Input): Promise<{ header: Buffer; hasChecksum: boolean }> {
  const [flags = 0] = await input.peek(1);
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeBytes = [Number(isOneSegment), 2, 4, 8][flags >> 6]!;
  const dictionaryBytes = [0, 1, 2, 4][flags & 3]!;
  const header = await input.take(1 + Number(!isOneSegment) + dictionaryBytes + sizeBytes);

  const window = isOneSegment
    ? header.subarray(-sizeBytes).reduceRight((size, byte) => size * 256 + byte, 0)
    : 2 ** (10 + (header[1]! >> 3)) * (1 + (header[1]! & 7) / 8);
  if (window > MAX_WINDOW_BYTES) throw new FormatError('its window is over 8 MB');
  return { header, hasChecksum: (flags & 4) !== 0 };
}
