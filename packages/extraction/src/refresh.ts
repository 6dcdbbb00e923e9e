import { decode } from './decode.ts';
import { readRefresh } from './html/refresh.ts';
import { isText } from './read.ts';
import type { Extraction, Reading, Source } from './types.ts';

/** Where a meta refresh can be, in a page that is only a notice. */
const HEAD_BYTES = 16_384;

/** Adds what a `Refresh` header or a delayed meta refresh makes of a page: a redirect, or one more link. */
export function withRefresh(reading: Reading, kind: Extraction['kind'], source: Source): Reading {
  if (!isText(kind) || !(source.refresh || (kind === 'html' && mayHaveMetaRefresh(source)))) return reading;
  // A wall's refresh leads to its challenge.
  if ((source.status ?? 200) >= 400) return reading;

  const refresh = readRefresh(decode(source, kind), source.url, source.refresh, source.queryEncoding);
  if (refresh.kind === 'none') return reading;
  if (refresh.kind === 'redirect') return { ...reading, refresh: refresh.url };
  return { ...reading, links: [...new Set([...(reading.links ?? []), refresh.url])] };
}

function mayHaveMetaRefresh({ bytes }: Source): boolean {
  const head = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, HEAD_BYTES));
  return /http-equiv\s*=\s*["']?refresh/i.test(head.toString('latin1'));
}
