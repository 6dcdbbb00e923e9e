import { count, elapsed, shortened, tallied } from '@gleaner/results/wording';
import { type Crawl, hasEnded, workedMs } from '@gleaner/schema';
import type { Call } from '../arguments/call.ts';
import { forget, isOrphan, recall } from '../delivery/plan.ts';
import { printJson } from '../delivery/printing.ts';
import { withStack } from '../stack.ts';
import { print, say } from '../terminal/streams.ts';
import { crawlNotes } from '../terminal/summary.ts';
import { whyWaiting } from '../terminal/waiting.ts';

export function startOf({ urls: [first = ''], urlCount }: Crawl): string {
  return `${shortened(first.replace(/\s+/g, ' '), 200)}${urlCount > 1 ? ` and ${count(urlCount - 1)} more` : ''}`;
}

export const pagesOf = ({ counts }: Crawl): string => `${count(counts.done)}/${count(counts.total)}`;

export function showCrawl(crawl: Crawl, json: boolean | undefined, waiting = ''): Promise<void> {
  if (json) return printJson([crawl]);
  const rows = {
    Crawl: crawl.id,
    Name: crawl.name,
    Tags: crawl.tags.join(', '),
    Schedule: crawl.schedule,
    Status: [crawl.status, waiting].filter(Boolean).join(', '),
    Start: startOf(crawl),
    Pages: pagesOf(crawl),
    Outcomes: tallied(crawl.outcomes),
    Created: crawl.createdAt,
    Finished: crawl.finishedAt,
    Worked: elapsed(workedMs(crawl, Date.now())),
  };
  const lines = Object.entries(rows).flatMap(([name, value]) => (value ? [`${name.padEnd(10)}${value}`] : []));
  return print(`${[...lines, ...crawlNotes(crawl)].join('\n')}\n`);
}

export function status({ flags, operands: [id] }: Call): Promise<number> {
  return withStack(flags, {}, async (stack) => {
    const crawl = await stack.crawls.get(id!);
    const orphan = await isOrphan(stack, crawl.id);
    const active = !flags.json && !orphan && !hasEnded(crawl.status) && crawl.status !== 'paused';
    await showCrawl(crawl, flags.json, active ? whyWaiting(await stack.crawls.activity(crawl.id)) : '');
    if (orphan) say(`Its command ended before it was delivered. To go on: gleaner resume ${crawl.id}`);
    return 0;
  });
}

const control =
  (action: 'pause' | 'cancel' | 'accept') =>
  ({ flags, operands: [id] }: Call): Promise<number> =>
    withStack(flags, {}, async ({ crawls }) => {
      await showCrawl(await crawls[action](id!), flags.json);
      return 0;
    });

export const pause = control('pause');
export const cancel = control('cancel');
export const accept = control('accept');

export function remove({ flags, operands: [id] }: Call): Promise<number> {
  return withStack(flags, {}, async (stack) => {
    const crawl = await stack.crawls.get(id!);
    const { baseline } = crawl.options;
    const orphan = await isOrphan(stack, crawl.id);
    if (baseline && (await recall(stack, crawl.id))?.plan.borrows) await stack.discard(baseline).catch(() => {});
    await (stack.local ? stack.discard(crawl.id) : stack.crawls.delete(crawl.id));
    // A killed command leaves its queue behind, which a worker for its crawl clears as it stops.
    if (orphan) await (await stack.work(crawl.id)).stop(0);
    forget(stack, crawl.id);
    say(`Deleted crawl ${crawl.id}.`);
    return 0;
  });
}
