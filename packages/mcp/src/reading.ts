import {
  type Batch,
  type Crawl,
  type CrawlService,
  type CrawlStatus,
  GleanerError,
  hasEnded,
  type PageRecord,
} from '@gleaner/schema';
import type { FolderReader } from '@gleaner/search/folder';
import type { Volume } from './library.ts';
import { anchorPlace, linesWithin, nextCall, oneLine, pieceOf } from './pieces.ts';

const LISTED_PAGES = 50;
const LIST_CHARS = 8000;
/** Less room than this is not worth starting another page in. */
const LEAST_PIECE = 500;
const MOST_PAGES_AT_ONCE = 64;

/** A place in a crawl's text: the service's cursor before a page, and a character in that page. */
export const PLACE = /^(\d{0,12}):(\d{1,12})$/;

function placeOf(cursor = ':0'): [cursor: string, offset: number] {
  const [, before = '', offset] = PLACE.exec(cursor) ?? [];
  return [before, Number(offset)];
}

export function showPage(crawlId: string, page: PageRecord, from: number, maxChars: number): string[] {
  const { text, end } = pieceOf(page, from, maxChars);
  if (end === null) return [text];
  return [text, nextCall('The page goes on.', 'read', { crawlId, url: page.url, cursor: `:${end}` })];
}

export async function readPage(
  volume: Volume,
  crawlId: string,
  url: string,
  cursor: string | undefined,
  maxChars: number,
): Promise<string[]> {
  const [page] = (await volume.pages({ url })).pages;
  if (!page) throw new GleanerError('not_found', `Crawl ${crawlId} has no page ${url}; status lists its pages`);
  return showPage(crawlId, page, cursor === undefined ? anchorPlace(page, url) : placeOf(cursor)[1], maxChars);
}

/** The crawl's `ok` pages in turn, as many as fit. Reading on from each reply's cursor gives every character once. */
export async function readOn(
  volume: Volume,
  { crawlId, status }: { crawlId: string; status: CrawlStatus },
  start: string | undefined,
  maxChars: number,
): Promise<string[]> {
  let [cursor, offset] = placeOf(start);
  const texts: string[] = [];
  const more = (why: string): string[] => [...texts, nextCall(why, 'read', { crawlId, cursor: `${cursor}:${offset}` })];

  // Pages may be long or short, so the batches start at one and double: at most half of what is read goes unused.
  for (let room = maxChars, limit = 1; ; limit = Math.min(limit * 2, MOST_PAGES_AT_ONCE)) {
    const batch = await volume.pages({ cursor, limit, outcome: 'ok' });
    for (const [index, page] of batch.pages.entries()) {
      if (page.duplicateOf) continue;
      if (room >= LEAST_PIECE) {
        const { text, end } = pieceOf(page, offset, room);
        texts.push(text);
        room -= text.length;
        offset = end ?? 0;
        if (end === null) continue;
      }
      if (index > 0) ({ cursor } = await volume.pages({ cursor, limit: index, outcome: 'ok', brief: true }));
      return more('There is more.');
    }
    ({ cursor } = batch);
    if (!batch.hasMore) return hasEnded(status) ? [...texts, 'That is all.'] : more(`The crawl is still ${status}.`);
  }
}

/** How far a crawl is, and a stretch of its pages, without their text. */
export async function showCrawl(crawls: CrawlService, crawl: Crawl, from?: string): Promise<string[]> {
  const { id: crawlId, status, counts, outcomes, stoppedBy, error } = crawl;
  const { list, cursor, hasMore } = await listPages({ pages: (query) => crawls.pages(crawlId, query) }, from);
  return [
    JSON.stringify({ crawlId, status, counts, outcomes, stoppedBy, error: error ?? undefined }),
    list,
    hasMore && nextCall('There are more pages.', 'status', { crawlId, cursor }),
    !hasMore && !hasEnded(status) && nextCall('It is not done.', 'status', { crawlId, cursor, waitSeconds: 30 }),
    outcomes.ok && nextCall('For the text of all pages in turn, or with "url" of one:', 'read', { crawlId }),
  ].filter((text): text is string => Boolean(text));
}

export async function showFolder(folder: FolderReader, crawlId: string, from?: string): Promise<string[]> {
  const { list, cursor, hasMore } = await listPages(folder, from);
  return [
    JSON.stringify({ crawlId, pages: await folder.pageCount() }),
    list,
    hasMore && nextCall('There are more pages.', 'status', { crawlId, cursor }),
  ].filter((text): text is string => Boolean(text));
}

async function listPages(volume: Pick<Volume, 'pages'>, from: string | undefined): Promise<Batch & { list: string }> {
  let batch = await volume.pages({ cursor: from, limit: LISTED_PAGES });
  const lines = linesWithin(batch.pages.map(lineOf), LIST_CHARS);
  if (lines.length < batch.pages.length) batch = await volume.pages({ cursor: from, limit: lines.length, brief: true });
  return { list: lines.join('\n'), cursor: batch.cursor, hasMore: batch.hasMore };
}

function lineOf({ url, outcome, reason, title, markdown }: PageRecord): string {
  if (outcome !== 'ok') return `${url} | ${outcome} | ${reason ?? ''}`;
  return `${url} | ${oneLine(title ?? '')} | ${markdown?.length ?? 0} characters`;
}
