import type { Chunk } from '@gleaner/schema';

// Redis holds the ids of each page's chunks, so that the feed needs neither a blob nor the baseline. There they are
// one string: the ids' bytes in base64.

const HEX_ID = /.{32}/g;

export const packChunkIds = (chunks: Pick<Chunk, 'id'>[] = []): string =>
  Buffer.from(chunks.map(({ id }) => id).join(''), 'hex').toString('base64url');

export const unpackChunkIds = (packed: string): string[] =>
  Buffer.from(packed, 'base64url').toString('hex').match(HEX_ID) ?? [];

export function without(ids: string[], others: string[]): string[] {
  const known = new Set(others);
  return ids.filter((id) => !known.has(id));
}
