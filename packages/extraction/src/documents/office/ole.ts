/** Reads the container of Office 97 to 2003 ([MS-CFB]) as far as its type and properties need. */
const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;
const FAT_SECTORS_IN_HEADER = 109;
/** Higher numbers are marks, such as the end of a chain. */
const LAST_NUMBER = 0xfffffffa;

/** The pieces of a chain, joined. A damaged chain can loop. */
function follow(start: number, next: (at: number) => number, piece: (at: number) => Buffer): Buffer {
  const chain = new Set<number>();
  for (let at = start; at <= LAST_NUMBER && !chain.has(at); at = next(at)) chain.add(at);
  return Buffer.concat([...chain].map(piece));
}

/** The file's sectors, and the numbers of those that hold its allocation table. */
function layoutOf(bytes: Buffer): { size: number; sector: (at: number) => Buffer; fatSectors: Buffer } {
  const size = bytes.readUInt16LE(30) === 12 ? 4096 : 512;
  const sector = (at: number): Buffer => bytes.subarray((at + 1) * size, (at + 2) * size);
  const moreFatSectors = follow(
    bytes.readUInt32LE(72) > 0 ? bytes.readUInt32LE(68) : Infinity,
    (at) => sector(at).readUInt32LE(size - 4),
    (at) => sector(at).subarray(0, -4),
  );
  const fatSectors = Buffer.concat([bytes.subarray(76, 76 + 4 * FAT_SECTORS_IN_HEADER), moreFatSectors]);
  return { size, sector, fatSectors };
}

/** A copy whose table calls the sectors past the end free. SheetJS marks them otherwise, which anydoc refuses. */
export function tidyOle(file: Buffer): Buffer {
  const bytes = Buffer.from(file);
  const { size, sector, fatSectors } = layoutOf(bytes);
  const usedBytes = 4 * (Math.ceil(bytes.length / size) - 1);
  for (let at = Math.floor(usedBytes / size); at < bytes.readUInt32LE(44); at++) {
    sector(fatSectors.readUInt32LE(4 * at))
      .subarray(Math.max(usedBytes - at * size, 0))
      .fill(0xff);
  }
  return bytes;
}

/** The streams at the top of the file, by their names in lower case. Each is read on demand. Throws if it is damaged. */
export function oleStreams(bytes: Buffer): Map<string, () => Buffer> {
  const { size, sector, fatSectors } = layoutOf(bytes);
  const next = (at: number): number =>
    sector(fatSectors.readUInt32LE(4 * Math.floor((4 * at) / size))).readUInt32LE((4 * at) % size);
  const directory = follow(bytes.readUInt32LE(48), next, sector);

  function read(entry: Buffer): Buffer {
    const [start, length] = [entry.readUInt32LE(116), entry.readUInt32LE(120)];
    if (length >= MINI_STREAM_CUTOFF) return follow(start, next, sector).subarray(0, length);
    const miniFat = follow(bytes.readUInt32LE(60), next, sector);
    const miniStream = follow(directory.readUInt32LE(116), next, sector);
    const miniSector = (at: number): Buffer =>
      miniStream.subarray(at * MINI_SECTOR_BYTES, (at + 1) * MINI_SECTOR_BYTES);
    return follow(start, (at) => miniFat.readUInt32LE(4 * at), miniSector).subarray(0, length);
  }

  // The root's children form a tree of siblings. Embedded files lie deeper, and are passed over.
  const streams = new Map<string, () => Buffer>();
  const children = new Set([directory.readUInt32LE(76)]);
  for (const at of children) {
    if (at > LAST_NUMBER) continue;
    const entry = directory.subarray(at * ENTRY_BYTES, (at + 1) * ENTRY_BYTES);
    streams.set(entry.toString('utf16le', 0, entry.readUInt16LE(64) - 2).toLowerCase(), () => read(entry));
    children.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
  }
  return streams;
}
