import { type Copy, KIND, type Kind } from '@gleaner/frontier';
import { areAlike, gistOf, mayHaveOption, originalOf, placelessHashOf, rankOf, rivalsOf } from '@gleaner/machinery';
import type { CrawlContext } from './crawl-context.ts';
import { finishedPage } from './customs.ts';
import type { Page, Result } from './page.ts';

type Copying = Pick<CrawlContext, 'id' | 'idOf' | 'options' | 'clues' | 'marksCopies' | 'frontier' | 'store'>;

/** Adds what the frontier needs to choose among the URLs that give this content. */
export function asCopy(result: Result, kind: Kind, { previous }: Pick<Page, 'previous'>, crawl: Copying): Result {
  const { record, trail, twin } = result;
  if (record.outcome !== 'ok') return result;
  if (!crawl.marksCopies) return { ...result, copy: false };
  if (crawl.options.everything) return result;
  const gist = gistOf(record, trail?.fingerprint);
  if (record.contentHash === null) return { ...result, gist };

  // A known page keeps its place against itself under a fresh query.
  const stands = twin !== undefined && record.change === 'added' ? 'twin' : kind === KIND.start ? 'start' : 'link';
  const copy: Copy = { rank: rankOf(record, crawl.clues, stands), rivals: [] };
  if (!crawl.options.follow) return { ...result, copy };

  if (record.markdown && !record.truncated) copy.hash = placelessHashOf(record.markdown);
  copy.mayWait = kind !== KIND.start && mayHaveOption(record);
  const original = originalOf(record, crawl.clues);
  copy.original = original && crawl.idOf(new URL(original));
  copy.rivals = rivalsOf(record).map((rival) => crawl.idOf(new URL(rival)));
  // It was a duplicate in the baseline, and is likely to be one again.
  copy.waits = previous?.chunks === '' && Boolean(record.chunks?.length);
  return { ...result, copy, gist };
}

/** The id of the page that this one claims to be a copy of, if the two are indeed alike. */
export async function confirmedOriginal({ record }: Result, crawl: Copying): Promise<string | undefined> {
  const original = record.outcome === 'ok' && !crawl.options.everything && originalOf(record, crawl.clues);
  if (!original) return undefined;
  const page = await finishedPage(crawl, new URL(original));
  return page && areAlike(record, page.record) ? crawl.idOf(new URL(page.record.url)) : undefined;
}
