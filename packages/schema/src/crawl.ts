import * as z from 'zod';
import { OUTCOMES } from './outcomes.ts';
import { changeSchema } from './page.ts';
import type { CrawlOptions } from './request.ts';

export const crawlStatusSchema = z.enum(['queued', 'running', 'paused', 'completed', 'cancelled', 'failed']);
export type CrawlStatus = z.output<typeof crawlStatusSchema>;

const heldSchema = z.object({
  cause: z.enum(['vanished', 'alike', 'unread']),
  reason: z.string().describe('One sentence of evidence'),
  added: z.int(),
  changed: z.int(),
  removed: z.int(),
});
export type Held = z.output<typeof heldSchema>;

export const crawlSchema = z.object({
  id: z.string().describe('Ids sort by the time of their creation'),
  name: z.string().nullable().default(null),
  tags: z.array(z.string()).default([]),
  schedule: z.string().nullable().default(null).describe('The id of the schedule that started it'),
  status: crawlStatusSchema,
  error: z.string().nullable().describe('Why the crawl is `failed`'),
  counts: z.object({ total: z.int(), done: z.int(), pending: z.int() }).describe('`total = done + pending`'),
  outcomes: z.partialRecord(z.enum(OUTCOMES), z.int()).describe('Sums to `done`'),
  changes: z.partialRecord(changeSchema, z.int()).describe('Against the baseline'),
  held: heldSchema
    .nullable()
    .describe('Why the site seems to be failing rather than changing, and how many changes are held for that'),
  stoppedBy: z.enum(['depth', 'limit', 'deadline']).nullable(),
  leftOut: z
    .object({ scope: z.int(), depth: z.int(), limit: z.int(), trap: z.int(), action: z.int().default(0) })
    .catchall(z.int())
    .describe('Distinct URLs that were found but not admitted, by cause; each count stops at 100,000'),
  failedSitemaps: z
    .array(z.object({ url: z.string(), reason: z.string() }))
    .describe('Up to 20 sitemaps that could not be read. `retry` asks for them again'),
  urls: z.array(z.string()).describe('The first 20 start URLs'),
  urlCount: z.int().describe('How many start URLs there were'),
  options: z.record(z.string(), z.unknown()).describe('The request with its defaults, less its URLs and secrets'),
  plugins: z.array(z.string()).default([]).describe('The plug-ins that read its pages, each as `name@version`'),
  createdAt: z.string(),
  finishedAt: z.string().nullable(),
  pausedAt: z.string().nullable().default(null).describe('Since when it is paused'),
  idleMs: z.int().default(0).describe('Time in pauses that are over, and between an end and a retry'),
});
export type Crawl = Omit<z.output<typeof crawlSchema>, 'options'> & { options: CrawlOptions };

export function hasEnded(status: CrawlStatus): boolean {
  return status === 'completed' || status === 'cancelled' || status === 'failed';
}

/** How long a crawl has been at work, at the time `now`. */
export function workedMs({ createdAt, finishedAt, pausedAt, idleMs }: Crawl, now: number): number {
  const stoppedAt = finishedAt ?? pausedAt;
  return Math.max((stoppedAt ? Date.parse(stoppedAt) : now) - Date.parse(createdAt) - idleMs, 0);
}

const laneReportSchema = z.object({
  origin: z.string(),
  queued: z.int().describe('URLs in the lane'),
  open: z.int().describe('Requests open to the host, from all crawls'),
  rate: z.number().describe('Requests a second that the crawl may send the host now'),
  waitingFor: z
    .enum([
      'worker',
      'plugins',
      'resume',
      'reader',
      'maxConcurrency',
      'robots.txt',
      'retryAfter',
      'crawlDelay',
      'hostLimit',
      'slowdown',
      'concurrency',
      'rate',
    ])
    .describe('What holds the next page back'),
  dueInMs: z.int().describe('When the lane is looked at next'),
});
export type LaneReport = z.output<typeof laneReportSchema>;

export const activitySchema = z.object({
  inWork: z.int().describe('Pages that workers hold'),
  retrying: z.int().describe('Pages that wait for another attempt'),
  laneCount: z.int(),
  lanes: z.array(laneReportSchema).describe('The 100 lanes that are due first'),
});
/** What a crawl is doing, and why it waits. */
export type Activity = z.output<typeof activitySchema>;

export const workerReportSchema = z.object({
  id: z.string(),
  hostname: z.string(),
  pid: z.int(),
  startedAt: z.string(),
  slots: z.int().describe('Pages that it can have in work at once'),
  busy: z.int(),
  outcomes: z.partialRecord(z.enum(OUTCOMES), z.int()).describe('The pages that it has committed'),
  cpu: z.number().describe('Cores in use'),
  memoryBytes: z.int(),
  renders: z.boolean().describe('Whether it has a browser'),
  plugins: z.array(z.string()).default([]).describe('Each as `name@version`'),
  faults: z.int().describe("Errors of Gleaner's own that it has logged"),
  storeError: z.string().nullable().describe('Why it cannot use the store, and so takes no pages'),
});
export type WorkerReport = z.output<typeof workerReportSchema>;
