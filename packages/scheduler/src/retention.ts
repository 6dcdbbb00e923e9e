import { type Engine, sweep } from '@gleaner/engine';
import { specOf, type Version } from '@gleaner/frontier';

const DAY_MS = 86_400_000;

/** Deletes the archived crawls that have outlived the operator's retention period, unless a comparison needs them. */
export async function deleteExpired(engine: Engine, retentionDays: number): Promise<void> {
  const { archive, frontier, crawls, log } = engine;
  const expired: string[] = [];
  for await (const { id, archivedAt } of archive.entries()) {
    if (Date.now() - archivedAt.getTime() > retentionDays * DAY_MS) expired.push(id);
  }
  if (expired.length === 0) return;
  const needed = await neededCrawls(engine);
  const founders = new Set<string | null>();
  for (const id of expired) {
    if (needed.has(id)) continue;
    // One that is in Redis again is being retried.
    if (await frontier.read.state(id)) continue;
    founders.add(await crawls.deleteUnswept(id));
    log.info({ crawl: id }, 'crawl deleted after its retention period');
  }
  for (const founder of founders) if (founder) await sweep(engine, founder);
}

/** What the crawls in Redis read `from`, their baselines and those of the schedules, and the older crawls that hold their pages' text. */
async function neededCrawls(engine: Engine): Promise<Set<string>> {
  const { archive, frontier } = engine;
  const needed = new Set<string>();
  const addHolders = async (parts: AsyncIterable<[string, Version][]>): Promise<void> => {
    for await (const versions of parts) for (const [, { crawlId }] of versions) needed.add(crawlId);
  };

  // Redis comes first: a run that leaves it meanwhile is found in the archive below.
  for (const id of (await frontier.index.all()).keys()) {
    const state = await frontier.read.state(id);
    if (!state?.fields['spec']) continue;
    const { baseline, from } = specOf(state).options;
    if (from) needed.add(from);
    if (!baseline) continue;
    needed.add(baseline);
    await addHolders(frontier.read.baseline(id));
  }
  const { Schedules } = await import('@gleaner/schedules');
  for (const id of await new Schedules(engine).baselines()) {
    needed.add(id);
    const summary = await archive.summary(id);
    if (summary) await addHolders(archive.carried(summary));
  }
  return needed;
}

/** Hourly, or more often for a period of less than four hours. */
export const retentionSweepMs = (retentionDays: number): number => Math.min(3_600_000, (retentionDays * DAY_MS) / 4);
