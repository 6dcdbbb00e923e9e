import type { Engine } from '@gleaner/engine';

const DAY_MS = 86_400_000;

/** Deletes the archived crawls that have outlived the operator's retention period. */
export async function deleteExpired({ archive, frontier, crawls, log }: Engine, retentionDays: number): Promise<void> {
  const expired: string[] = [];
  for await (const { id, archivedAt } of archive.entries()) {
    if (Date.now() - archivedAt.getTime() > retentionDays * DAY_MS) expired.push(id);
  }
  for (const id of expired) {
    // One that is in Redis again is being retried.
    if (await frontier.read.state(id)) continue;
    await crawls.delete(id);
    log.info({ crawl: id }, 'crawl deleted after its retention period');
  }
}

/** Hourly, or more often for a period of less than four hours. */
export const retentionSweepMs = (retentionDays: number): number => Math.min(3_600_000, (retentionDays * DAY_MS) / 4);
