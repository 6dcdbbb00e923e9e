import { setTimeout as sleep } from 'node:timers/promises';
import { OutputFolder } from '@gleaner/folder';
import { count, elapsed } from '@gleaner/results/wording';
import type { Stack, Work } from '@gleaner/runtime';
import { type Crawl, hasCode, hasEnded, isLasting } from '@gleaner/schema';
import type { Flags } from '../arguments/call.ts';
import { reportFailure } from '../failure.ts';
import { Progress } from '../terminal/progress.ts';
import { stoppedUnattended } from '../terminal/signals.ts';
import { ClosedPipe, print, say } from '../terminal/streams.ts';
import { crawlNotes, groupNotes, headline, Tally } from '../terminal/summary.ts';
import { whyWaiting } from '../terminal/waiting.ts';
import { finishFolder } from './finish-folder.ts';
import { patiently } from './patience.ts';
import { type Delivery, forget } from './plan.ts';
import { printerOf, resultsOf } from './results.ts';

/** How long the pages in hand get to finish after Ctrl-C. */
const GRACE_MS = 1000;
const SIGNAL_LAG_MS = 20;
const VERBS = { crawl: 'Crawled', map: 'Mapped', scrape: 'Scraped' };

export interface Job extends Delivery {
  stack: Stack;
  crawl: Crawl;
  folder: OutputFolder | null;
  flags: Pick<Flags, 'quiet' | 'server'>;
  interruption: AbortSignal;
  /** The crawl is not a command's, so it stays once delivered. */
  keeps?: boolean;
  /** Nobody will come back for it, unless they stopped it by hand. */
  oneOff?: boolean;
}

/** Works on a crawl until it ends, delivers all of its results, and then lets it go. Resolves to the exit status. */
export async function deliver(job: Job): Promise<number> {
  const { stack, plan, flags } = job;
  const { id } = job.crawl;
  const startedAt = Date.now();
  const tally = new Tally();
  let work: Work | undefined;
  let notes: string[];
  try {
    if (!flags.quiet) say(`Crawl ${id}`);
    work = await stack.work(id);
    if (!(await transfer(job, tally))) return await interrupt(job, work);
    notes = await finishFolder(job);
  } catch (error) {
    if (error instanceof ClosedPipe) {
      // Ctrl-C ends the whole pipeline, and the reader's end can be noticed before the signal.
      await sleep(SIGNAL_LAG_MS);
      return job.interruption.aborted ? interrupt(job, work) : abandon(job, work);
    }
    reportFailure(error);
    if (!hasCode(error, 'not_found')) return suspend(job, work, 'Nothing is lost. Paused');
    // Someone deleted the crawl, and the worker may have stored pages since.
    await work?.stop(0);
    await stack.local?.engine.archive.delete(id);
    return 1;
  }

  const { crawl } = job;
  const isWhole = crawl.status === 'completed' && crawl.stoppedBy !== 'deadline' && crawl.held === null;
  const succeeded = isWhole && Boolean(tally.outcomes.ok);
  if (!flags.quiet || !succeeded) {
    await completeReasons(job, tally);
    const groups = plan.command === 'scrape' ? [] : await groupNotes(stack.crawls, crawl);
    const verb = crawl.status === 'completed' ? VERBS[plan.command] : `The crawl was ${crawl.status} with`;
    // A record may have been delivered twice.
    const counted = job.inputs ? tally : { total: crawl.counts.done, outcomes: crawl.outcomes };
    const first = headline(verb, 'page', counted, elapsed(Date.now() - startedAt));
    for (const line of [
      first,
      ...tally.reasons(),
      ...(plan.command === 'crawl' ? tally.setAside() : []),
      ...crawlNotes(crawl, groups),
      ...tally.originals(),
      ...notes,
      ...keptNote(job),
    ])
      say(line);
  }
  const posted = job.keeps || !plan.posts || (await stack.awaitWebhook(id, job.interruption));
  if (!posted)
    say(`The webhook has not taken every event, so the crawl is kept. To send the rest: gleaner resume ${id}`);
  await work.stop();
  if (posted || isGivenUp(job)) await release(job);
  if (plan.out && !plan.json && !plan.csv) await print(`${plan.out}\n`).catch(() => {});
  return succeeded ? 0 : 1;
}

const keptNote = ({ stack, crawl: { id, options } }: Job): string[] =>
  stack.local && isLasting(options) ? [`The crawl is kept as ${id}, until "gleaner delete ${id}".`] : [];

/** False if it was interrupted. It keeps `job.crawl` current. */
async function transfer(job: Job, tally: Tally): Promise<boolean> {
  const { stack, folder, flags, interruption: signal } = job;
  const progress = new Progress(Boolean(flags.quiet), async () =>
    whyWaiting(await stack.crawls.activity(job.crawl.id)),
  );
  const onProgress = (crawl: Crawl): void => progress.update((job.crawl = crawl));
  // A server's client waits out an outage by itself.
  const service = stack.local ? patiently(stack.crawls, signal) : stack.crawls;
  const printer = await printerOf(job, job.crawl, Boolean(flags.quiet));
  try {
    for await (const pages of resultsOf(service, job.crawl, job, { signal, onProgress })) {
      folder?.write(pages, job.crawl.options);
      // A reader that has stopped reading, such as a pager, must not hold up Ctrl-C.
      if (printer) await unlessAborted(printer(pages), signal);
      for (const page of pages) tally.add(page);
      if (signal.aborted) break;
    }
  } finally {
    progress.stop();
  }
  return !signal.aborted;
}

function unlessAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => resolve();
    if (signal.aborted) resolve();
    signal.addEventListener('abort', onAbort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** Brief records come without their reasons. */
async function completeReasons({ stack, crawl, plan }: Job, { examples }: Tally): Promise<void> {
  for (const example of examples.filter(({ reason }) => reason === null && plan.command === 'map')) {
    const batch = await stack.crawls.pages(crawl.id, { url: example.url }).catch(() => null);
    example.reason = batch?.pages[0]?.reason ?? null;
  }
}

async function release({ stack, crawl, plan, keeps }: Job): Promise<void> {
  if (!keeps) await stack.release(crawl);
  if (plan.borrows && crawl.options.baseline) await stack.discard(crawl.options.baseline).catch(() => {});
  forget(stack, crawl.id);
}

const isGivenUp = ({ oneOff = false }: Job): boolean => oneOff && stoppedUnattended();

/** A paused crawl keeps its secrets on disk, so only one that someone may resume is paused. */
async function interrupt(job: Job, work: Work | undefined): Promise<number> {
  if (!isGivenUp(job)) return suspend(job, work, 'Paused');
  await abandon(job, work);
  say(`Stopped at ${count(job.crawl.counts.done)} of ${count(job.crawl.counts.total, 'page')}.`);
  return 1;
}

/** Leaves the crawl for `resume`. If it cannot be paused, it has ended, or nobody can work on it anyway. */
async function suspend({ stack, crawl, flags }: Job, work: Work | undefined, opening: string): Promise<number> {
  const paused = await stack.crawls.pause(crawl.id).catch(() => crawl);
  await work?.stop(GRACE_MS);
  const { counts } = await stack.crawls.get(crawl.id).catch(() => paused);
  const call = `${crawl.id}${flags.server ? ` --server ${flags.server}` : ''}`;
  say(`${opening} at ${count(counts.done)} of ${count(counts.total, 'page')}. To go on: gleaner resume ${call}`);
  say(`To give it up: gleaner delete ${call}`);
  return 1;
}

/** Nobody wants the rest. */
async function abandon(job: Job, work: Work | undefined): Promise<number> {
  const { stack, crawl, keeps } = job;
  if (!keeps && !hasEnded(crawl.status)) await stack.crawls.cancel(crawl.id).catch(() => {});
  await work?.stop(0);
  await release(job);
  return 0;
}
