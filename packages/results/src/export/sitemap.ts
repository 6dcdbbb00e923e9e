import { GleanerError } from '@gleaner/schema';
import type { ExportSource } from './source.ts';
import type { ZipEntry } from './zip.ts';

/** The limits of one file, from sitemaps.org/protocol.html; the bytes leave room for the root element. */
const MAX_URLS = 50_000;
const MAX_BYTES = 52_428_800 - 1000;

const ENTITIES: Record<string, string> = { '&': '&amp;', "'": '&apos;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const entryOf = (element: 'url' | 'sitemap', url: string): string =>
  `<${element}><loc>${url.replace(/[&'"<>]/g, (sign) => ENTITIES[sign]!)}</loc></${element}>\n`;

type Root = 'urlset' | 'sitemapindex';

const headOf = (root: Root): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n`;

const fileOf = (root: Root, entries: string[]): string => `${headOf(root)}${entries.join('')}</${root}>\n`;

/** A URL as it was sent is ASCII, so an entry's length is its size. */
async function* entriesOf(source: ExportSource): AsyncGenerator<string[]> {
  for await (const batch of source.content({ brief: true })) yield batch.map(({ url }) => entryOf('url', url));
}

/** At least one file, and none past the limits. */
async function* sitemapsOf(source: ExportSource): AsyncGenerator<string> {
  const entries: string[] = [];
  let bytes = 0;
  for await (const batch of entriesOf(source)) {
    for (const entry of batch) {
      if (entries.length === MAX_URLS || bytes + entry.length > MAX_BYTES) {
        yield fileOf('urlset', entries.splice(0));
        bytes = 0;
      }
      entries.push(entry);
      bytes += entry.length;
    }
  }
  yield fileOf('urlset', entries.splice(0));
}

/** Measures the file first and then streams it, so that neither a refusal nor a slow reader needs it in memory. */
export async function* writeSitemap(source: ExportSource): AsyncGenerator<string> {
  let [count, bytes] = [0, 0];
  for await (const entries of entriesOf(source)) {
    count += entries.length;
    for (const entry of entries) bytes += entry.length;
    if (count > MAX_URLS || bytes > MAX_BYTES) {
      throw new GleanerError(
        'too_large',
        `One sitemap holds at most 50,000 URLs and 50 MiB, which this crawl's pages exceed; the format sitemaps.zip splits them under an index`,
      );
    }
  }
  yield headOf('urlset');
  for await (const entries of entriesOf(source)) {
    // A running crawl has grown since it was measured.
    yield entries.slice(0, count).join('');
    count = Math.max(count - entries.length, 0);
  }
  yield '</urlset>\n';
}

export async function* writeSitemapsZip(source: ExportSource): AsyncGenerator<Uint8Array> {
  const { zipOf } = await import('./zip.ts');
  yield* zipOf(indexedSitemaps(source));
}

/** The index expects the files at the root of the first start URL's site. */
async function* indexedSitemaps(source: ExportSource): AsyncGenerator<ZipEntry> {
  const { urls, finishedAt, createdAt } = source.crawl;
  const origin = URL.parse(urls.find((url) => /^https?:/.test(url) && URL.canParse(url)) ?? '')?.origin ?? '';
  const date = new Date(finishedAt ?? createdAt);
  const index: string[] = [];
  for await (const text of sitemapsOf(source)) {
    const name = `sitemap-${index.length + 1}.xml`;
    index.push(entryOf('sitemap', `${origin}/${name}`));
    yield { name, text, date };
  }
  yield { name: 'sitemap.xml', text: fileOf('sitemapindex', index), date };
}
