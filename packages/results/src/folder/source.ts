import { statSync } from 'node:fs';
import { basename } from 'node:path';
import {
  type CrawlOptions,
  DEFAULT_CHUNK_CHARS,
  GleanerError,
  isContent,
  type PageRecord,
  pageRecordSchema,
} from '@gleaner/schema';
import type { ExportSource } from '../export/source.ts';
import { linesOf, pagesOfFiles, recordFiles, requireOutputFolder } from './files.ts';

const BATCH_BYTES = 256 * 1024;
const SHOWN_URLS = 20;
const EXTRAS_WITH_COLUMNS = ['comments', 'declared', 'product'] as const;

/** What every release has written. The rest of a record is passed on as it is. */
const lineSchema = pageRecordSchema.pick({ url: true, outcome: true, title: true, markdown: true, metadata: true });

/** Reads the folder's records through first, so that damage shows before an export has begun. */
export async function openFolder(path: string): Promise<ExportSource> {
  const root = requireOutputFolder(path);
  const [newest = root] = recordFiles(root);
  const at = statSync(newest).mtime.toISOString();
  return {
    crawl: { id: basename(root), createdAt: at, finishedAt: at, ...(await survey(root)) },
    read: () => recordsIn(root),
    content: () => contentIn(root),
  };
}

/** A folder does not hold its request, so this tells from the records what they were asked to have. */
async function survey(root: string): Promise<Pick<ExportSource['crawl'], 'urls' | 'options'>> {
  const urls: string[] = [];
  const extras = new Set<CrawlOptions['extras'][number]>();
  const fields = new Set<string>();
  for await (const batch of recordsIn(root)) {
    for (const page of batch) {
      if (page.depth === 0 && page.parent === null && urls.length < SHOWN_URLS) urls.push(page.url);
      for (const extra of EXTRAS_WITH_COLUMNS) if (extra in page) extras.add(extra);
      // A name becomes the head of a column, where it is not quoted.
      for (const name of Object.keys(page.fields ?? {})) if (!/[,"\r\n]/.test(name)) fields.add(name);
    }
  }
  const named = Object.fromEntries([...fields].map((name) => [name, name]));
  return { urls, options: { extras: [...extras], fields: named, chunks: { maxChars: DEFAULT_CHUNK_CHARS } } };
}

/** The records of the last run of each crawl into the folder. For a URL that several have, the newest counts. */
async function* recordsIn(root: string): AsyncGenerator<PageRecord[]> {
  const seen = new Set<string>();
  let [batch, bytes]: [PageRecord[], number] = [[], 0];
  for (const path of recordFiles(root)) {
    let number = 0;
    for await (const { line } of linesOf(path)) {
      // Unlike a buffer's own method, the decoder drops a byte-order mark.
      const text = new TextDecoder().decode(line);
      number++;
      if (text.trim() === '') continue;
      const page = recordOf(text, `${path}, line ${number}`);
      if (!seen.has(page.url)) batch.push(page);
      seen.add(page.url);
      if ((bytes += line.length) < BATCH_BYTES) continue;
      yield batch;
      [batch, bytes] = [[], 0];
    }
  }
  yield batch;
}

function recordOf(text: string, place: string): PageRecord {
  try {
    const record: unknown = JSON.parse(text);
    lineSchema.parse(record);
    return record as PageRecord;
  } catch {
    throw new GleanerError('conflict', `${place} is not a page's record. Wait for the crawl to end, or run it again.`);
  }
}

/** A page that the last run failed to read, or whose change it holds, is still there as a file. */
async function* contentIn(root: string): AsyncGenerator<PageRecord[]> {
  const settled = new Set<string>();
  for await (const batch of recordsIn(root)) {
    const judged = batch.filter((page) => !page.held && (page.outcome === 'ok' || page.change !== undefined));
    for (const { url } of judged) settled.add(url);
    yield judged.filter((page) => isContent(page));
  }
  for await (const { page } of pagesOfFiles(root, settled)) yield [page];
}
