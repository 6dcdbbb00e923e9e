import type { BlobPointer, Row } from '@gleaner/frontier';
import { type ChangeItem, type CrawlOptions, nullOn } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import { packChunkIds, unpackChunkIds, without } from '@gleaner/sync';
import { givenChunksOf, type Versions } from './archive.ts';
import { readRecords } from './segments.ts';

/** What a record tells the readers of its crawl's feed; undefined if nothing. */
export function changeItemOf(row: Row, options: Pick<CrawlOptions, 'chunks'>): ChangeItem | undefined {
  const { url, change, detail } = row;
  if (change === undefined) return undefined;
  if (!options.chunks) return change === 'unchanged' ? undefined : { url, change };

  const [had, has] = [detail.had ?? detail.chunks ?? '', givenChunksOf(row) ?? ''];
  // A reader that follows the crawl may have taken the chunks of a page that a better URL then displaced.
  const taken = row.duplicateId.startsWith('!') ? unpackChunkIds(detail.chunks ?? '') : [];
  if (change === 'unchanged' && had === has && taken.length === 0) return undefined;
  const [before, now] = [[...new Set([...unpackChunkIds(had), ...taken])], unpackChunkIds(has)];
  // A page that a retry has brought back is `added`, and a reader may have taken out all that it had.
  const chunks = { added: change === 'added' ? now : without(now, before), removed: without(before, now) };
  // The same text gives other chunks with another `maxChars`, or once it is a duplicate or has stopped being one.
  return { url, change: change === 'unchanged' ? 'changed' : change, chunks };
}

/** Fills in the chunks of versions from format 1, which has their ids only in the records. */
export async function* withChunkIds(store: BlobStore, parts: AsyncIterable<Versions>): AsyncGenerator<Versions> {
  for await (const versions of parts) {
    const lacking = versions.map(([, version]) => version).filter(({ chunks }) => chunks === undefined);
    for (const holder of new Set(lacking.map(({ crawlId }) => crawlId))) {
      const own = lacking.filter(({ crawlId }) => crawlId === holder);
      const pointers: BlobPointer[] = own.map(({ blob }) => blob);
      // The crawl that holds a version which was carried over may have been deleted.
      const records = await readRecords(store, holder, pointers).catch(nullOn('unavailable'));
      for (const version of own) version.chunks = packChunkIds(records?.get(version.blob)?.chunks);
    }
    yield versions;
  }
}
