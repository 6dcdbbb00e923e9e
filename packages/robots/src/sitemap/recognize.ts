import { constants, gunzipSync } from 'node:zlib';

/** Gzip shrinks by 1,032 times at most, so this much cannot grow past a megabyte. */
const GZIP_BYTES = 1024;
/** The XML declaration, style sheets, comments and a doctype. */
const PROLOGUE = /^(?:\s|<\?[^>]*>|<!--.*?-->|<!doctype (?!html)[^>]*>)*/is;
const ROOT = /^<(?:[\w.-]+:)?(?:urlset|sitemapindex|rss|feed)[\s>]|^<rdf:RDF\s[^>]*purl\.org\/rss\//i;
/** The last line may be cut anywhere. */
const LIST_OF_URLS = /^(?:https?:\/\/\S+(?:\s+|$))+(?:h[tps:/]*)?$/i;

/** Whether a body that begins with `head` is there to list pages: a sitemap, an index, a feed or an llms.txt. */
export function isListing(head: Buffer, url: URL): boolean {
  const text = asciiOf(head[0] === 0x1f ? unzipped(head) : head);
  if (url.pathname.endsWith('/llms.txt') && text.startsWith('#')) return true;
  return ROOT.test(text.replace(PROLOGUE, '')) || LIST_OF_URLS.test(text);
}

function unzipped(head: Buffer): Buffer {
  try {
    return gunzipSync(head.subarray(0, GZIP_BYTES), { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, 4096);
  } catch {
    return head;
  }
}

/** Only ASCII matters, so a byte order mark and the zero bytes of UTF-16 can simply go. */
function asciiOf(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(/[\0\x80-\xff]/g, '')
    .trimStart();
}
