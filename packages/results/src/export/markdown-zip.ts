import { pageText } from './front-matter.ts';
import { comesFirst, folded, homeOf, nthName, placeOf } from './names.ts';
import type { ExportSource } from './source.ts';
import { type ZipEntry, zipOf } from './zip.ts';

export function writeMarkdownZip(source: ExportSource): AsyncIterable<Uint8Array> {
  return zipOf(entriesOf(source));
}

async function* entriesOf(source: ExportSource): AsyncGenerator<ZipEntry> {
  const { urls, createdAt } = source.crawl;
  const home = homeOf(urls.flatMap((url) => (/^https?:/.test(url) && URL.parse(url)) || []));
  const baseOf = (url: string): string => {
    const { folders, stem } = placeOf(url, home);
    return [...folders, stem].join('/');
  };

  // The URL that holds each name. Plain names are given out first, so that they do not depend on the order of reading.
  const holders = new Map<string, string>();
  for await (const batch of source.content({ brief: true })) {
    for (const { url } of batch) {
      const name = folded(baseOf(url));
      if (!holders.has(name) || comesFirst(url, holders.get(name)!)) holders.set(name, url);
    }
  }
  const nameOf = (url: string): string => {
    for (let nth = 0; ; nth++) {
      const name = nthName(baseOf(url), url, nth);
      if (!holders.has(folded(name))) holders.set(folded(name), url);
      if (holders.get(folded(name)) === url) return `${name}.md`;
    }
  };

  for await (const batch of source.content()) {
    for (const page of batch)
      yield { name: nameOf(page.url), text: pageText(page), date: new Date(page.fetchedAt ?? createdAt) };
  }
}
