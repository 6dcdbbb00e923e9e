import { Entries, type FormatReader, type SitemapBatch } from './entries.ts';
import { LineReader } from './lines.ts';
import { SitemapText } from './text.ts';
import { XmlReader } from './xml.ts';

const SNIFF_LENGTH = 2048;

/** An llms.txt may open with a tag or a comment, and a server may print a warning ahead of its XML. */
function readerFor(head: string, entries: Entries): FormatReader {
  const startsWithTag = head.trimStart().startsWith('<');
  const hasHeading = /^# /m.test(head);
  const hasMarkup = /<(?:\?xml|urlset|sitemapindex|!doctype|html|head|body)\b/i.test(head);
  const isMarkup = startsWithTag ? hasMarkup || !hasHeading : hasMarkup && !hasHeading;
  return isMarkup ? new XmlReader(entries) : new LineReader(entries);
}

/**
 * Streams the URLs of a sitemap, sitemap index, feed, list of URLs or llms.txt, gzipped or not, in batches of up to
 * 1,000. The format is told from the content, and anything else yields nothing. Reading stops quietly at 50,000 URLs,
 * at `MAX_SITEMAP_BYTES` or at damage; only an error of `body` itself is thrown, after the URLs read before it.
 */
export async function* readSitemap(body: AsyncIterable<Uint8Array>, url: string): AsyncIterable<SitemapBatch> {
  const entries = new Entries(url);
  const text = new SitemapText(body);
  let reader: FormatReader | undefined;
  let unread = '';
  for await (const piece of text) {
    unread += unread || reader ? piece : piece.trimStart();
    if (!reader && unread.length < SNIFF_LENGTH) continue;
    reader ??= readerFor(unread.slice(0, SNIFF_LENGTH), entries);
    const wantsMore = reader.write(unread);
    unread = '';
    yield* entries.takeFullBatches();
    if (!wantsMore || entries.full) break;
  }
  reader ??= readerFor(unread, entries);
  if (reader.write(unread) && !text.cut) reader.end();
  yield* entries.takeRest();
  if (text.failure && !entries.full) throw text.failure.reason;
}
