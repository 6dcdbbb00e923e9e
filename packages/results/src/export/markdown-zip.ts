import { markdownFile, PageFileNames } from './page-files.ts';
import type { ExportSource } from './source.ts';
import { type ZipEntry, zipOf } from './zip.ts';

export function writeMarkdownZip(source: ExportSource): AsyncIterable<Uint8Array> {
  return zipOf(entriesOf(source));
}

async function* entriesOf(source: ExportSource): AsyncGenerator<ZipEntry> {
  const names = new PageFileNames(source.crawl.urls[0]);
  for await (const batch of source.read({ outcome: 'ok' })) {
    for (const page of batch) {
      const date = new Date(page.fetchedAt ?? source.crawl.createdAt);
      yield { name: names.nameOf(page.url), text: markdownFile(page), date };
    }
  }
}
