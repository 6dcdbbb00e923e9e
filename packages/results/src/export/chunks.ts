import { chunk } from '@gleaner/extraction/chunks';
import { type Chunk, DEFAULT_CHUNK_CHARS, type PageRecord } from '@gleaner/schema';
import type { ExportSource } from './source.ts';

/** A line for each chunk. A page whose record has none is cut now, as its crawl would have cut it. */
export async function* writeChunks(source: ExportSource): AsyncGenerator<string> {
  const maxChars = source.crawl.options.chunks?.maxChars ?? DEFAULT_CHUNK_CHARS;
  const chunksOf = ({ chunks, markdown, url, anchors }: PageRecord): Chunk[] =>
    chunks ?? chunk(markdown ?? '', url, maxChars, anchors);
  for await (const batch of source.content()) {
    for (const page of batch)
      yield chunksOf(page)
        .map((each) => lineOf(each, page))
        .join('');
  }
}

// In format 1 a chunk had no URL.
const lineOf = ({ id, url, headings, markdown }: Chunk, { url: page, title }: PageRecord): string =>
  `${JSON.stringify({ id, url: url ?? page, page, title, headings, markdown })}\n`;
