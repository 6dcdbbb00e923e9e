import type { Lease } from '@gleaner/frontier';
import type { Connection } from '@gleaner/redis';
import type { Outcome } from '@gleaner/schema';
import { Queue, type QueueBaseOptions } from 'bullmq';

export const QUEUE_NAMES = {
  /** One job for each run of a crawl, which shows its progress. */
  crawls: 'crawls',
  /** A short window of leased pages, and the failed ones. */
  pages: 'pages',
  /** Pages of small requests that someone waits for. */
  urgent: 'urgent-pages',
  /** Pages that need a browser. */
  renders: 'renders',
  /** The ticks of recurring crawls. */
  schedules: 'schedules',
} as const;

/** How many failed pages Bull Board shows. Every one of them has its record either way. */
const FAILED_JOBS_KEPT = 1000;

/** Pages of one crawl that were leased together. Each lease's `jobId` is this job's id. */
export interface PagesJob {
  crawlId: string;
  pages: (Omit<Lease, 'jobId'> & { permit: string | null })[];
}

/** A page that has failed for good. The job fails too, and retrying the job reopens the page. */
export interface FailedPageJob {
  crawlId: string;
  pageId: string;
  url: string;
  outcome: Outcome;
  reason: string | null;
}

export interface CrawlJob {
  crawlId: string;
  run: number;
}

/** The BullMQ queues. They hold no state of their own: losing a job costs one lease timeout at most. */
export class Queues {
  readonly options: QueueBaseOptions & { prefix: string };
  private readonly opened = new Map<string, Queue>();

  constructor(private readonly connection: Connection) {
    // The hash tag keeps a queue's keys on one node of a cluster.
    this.options = { connection: connection.client, prefix: 'gleaner:{queues}', skipVersionCheck: true };
  }

  get(name: string): Queue {
    let queue = this.opened.get(name);
    if (!queue) {
      queue = new Queue(name, { ...this.options, streams: { events: { maxLen: 100 } } });
      queue.on('error', () => {});
      this.opened.set(name, queue);
    }
    return queue;
  }

  /** The fleet's queues, for Bull Board and metrics. */
  all(): Queue[] {
    return Object.values(QUEUE_NAMES).map((name) => this.get(name));
  }

  /** Does nothing if the run has its job. */
  async addCrawl(job: CrawlJob, name: string): Promise<void> {
    const options = { jobId: `${job.crawlId}-run${job.run}`, removeOnComplete: 100, removeOnFail: true };
    await this.connection.call(() => this.get(QUEUE_NAMES.crawls).add(name.slice(0, 200), job, options));
  }

  /** Brings back the job of a run that has rested. Does nothing if the job was not put off. */
  async recallCrawl({ crawlId, run }: CrawlJob): Promise<void> {
    const job = await this.connection.call(() => this.get(QUEUE_NAMES.crawls).getJob(`${crawlId}-run${run}`));
    // Another scheduler may be quicker, and a job that stays delayed comes back by itself.
    if (await job?.isDelayed()) await job!.promote().catch(() => {});
  }

  /** `jobId` is that of the lease in which the page failed. */
  async addFailedPage(page: FailedPageJob, jobId: string): Promise<void> {
    const id = `${page.crawlId}-${page.pageId}-${jobId.slice(0, 8)}`;
    const options = { jobId: id, removeOnComplete: true, removeOnFail: FAILED_JOBS_KEPT };
    await this.get(QUEUE_NAMES.pages).add(page.url.slice(0, 200), page, options);
  }

  /** Takes a crawl's failed pages off the board, and with `runs` its own jobs too. */
  async forget(crawlId: string, runs: boolean): Promise<void> {
    const forget = async (queue: Queue, states: ('failed' | 'completed' | 'waiting' | 'delayed')[]): Promise<void> => {
      const ids = (await queue.getRanges(states, 0, -1)).filter((id) => id.startsWith(`${crawlId}-`));
      await Promise.all(ids.map((id) => queue.remove(id)));
    };
    await this.connection.call(() => forget(this.get(QUEUE_NAMES.pages), ['failed']));
    if (runs)
      await this.connection.call(() => forget(this.get(QUEUE_NAMES.crawls), ['completed', 'waiting', 'delayed']));
  }

  async close(): Promise<void> {
    await Promise.all([...this.opened.values()].map((queue) => queue.close()));
  }
}
