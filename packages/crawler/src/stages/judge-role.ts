import { KIND } from '@gleaner/frontier';
import { type Finding, judgePage } from '@gleaner/machinery';
import type { CrawlContext } from '../crawl-context.ts';
import type { Arrival, Page, Result } from '../page.ts';

type Judging = Pick<CrawlContext, 'options' | 'clues' | 'customs'>;

/** Marks a page that serves its site and is not its content. Whoever names a URL, or a type of file, wants it. */
export async function judgeRole(result: Result, { stored }: Arrival, page: Page, crawl: Judging): Promise<Result> {
  const { kind } = page.lease;
  if (crawl.options.everything || kind === KIND.start || kind === KIND.attachment) return result;
  const finding = await find(result, crawl);
  const isContent = finding.is === 'content' && result.record.outcome === 'ok';
  if (isContent) return result;

  const wasNeverContent = stored !== null && (await find(stored, crawl)).is === 'auxiliary';
  if (finding.is === 'content') return { ...result, wasNeverContent };
  const { chunks: _chunks, ...record } = result.record;
  const { role, reason } = finding;
  return { ...result, record: { ...record, outcome: 'auxiliary', role, reason }, wasNeverContent };
}

async function find({ record, trail }: Result, crawl: Judging): Promise<Finding> {
  if (record.outcome !== 'ok' || !trail) return { is: 'content' };
  const trustsNoindex = trail.directives.includes('noindex') && (await crawl.customs.trustsNoindex(record.url));
  return judgePage({ ...trail, record }, crawl.clues, trustsNoindex);
}
