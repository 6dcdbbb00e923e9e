import { type OutputFolder, saveLastCrawl } from '@gleaner/folder';
import { readBatches, readFeed } from '@gleaner/results';
import type { Stack } from '@gleaner/runtime';
import { type Crawl, groupOf, OUTCOMES } from '@gleaner/schema';
import { noteDelivered } from './delivered.ts';
import type { Delivery } from './plan.ts';

type Finishing = Delivery & { stack: Stack; crawl: Crawl; folder: OutputFolder | null };

/** Closes the folder of a crawl that has ended, and keeps in it what the next run needs. Returns the summary's lines. */
export async function finishFolder({ stack, plan, crawl, inputs, folder }: Finishing): Promise<string[]> {
  if (!folder) return [];
  if (!inputs) await folder.settle(() => readBatches(stack.crawls, crawl.id), crawl.options);
  const objection = plan.prunes && whyNotPrune(crawl);
  if (plan.prunes && !objection) folder.prune();
  const notes = [...folder.finish(), ...(objection ? [`Nothing was pruned, since ${objection}.`] : [])];
  if (plan.command !== 'crawl') return notes;

  // Before the baseline moves on, so that `resume` can still write it.
  await folder.writeFeed(crawl.options.chunks && readFeed(stack.crawls, crawl));
  const anchors = stack.local && (await stack.local.engine.crawls.anchors(crawl.id));
  await (await import('./baseline.ts')).saveBaseline(stack, folder, crawl);
  saveLastCrawl(folder.state, { crawl, anchors });
  if (stack.local) noteDelivered(stack.settings, crawl.id, folder.path);
  return notes;
}

/** A page may be missing from a run for other reasons than that the crawl was narrowed. */
function whyNotPrune({ status, stoppedBy, held, outcomes, options, failedSitemaps }: Crawl): string | undefined {
  if (status !== 'completed' || stoppedBy === 'deadline') return 'the crawl was cut short';
  if (held !== null || !outcomes.ok) return 'the site seems to be failing';
  // With a baseline, every known page that is still covered is asked for, whether or not a link led to it.
  const hasFailures =
    failedSitemaps.length > 0 || OUTCOMES.some((outcome) => outcomes[outcome] && groupOf(outcome) === 'failed');
  if (options.baseline === null && hasFailures)
    return 'pages failed, and without a baseline what lies behind them is unknown';
  return undefined;
}
