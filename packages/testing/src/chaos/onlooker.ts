import { setTimeout as sleep } from 'node:timers/promises';
import { type Crawl, messageOf } from '@gleaner/schema';
import { auditCounts } from './audit.ts';
import type { PlainApi } from './plain-api.ts';

const POLL_MS = 250;

/** A caller who polls a crawl and follows its records by cursor through every fault, and checks each answer. */
export class Onlooker {
  readonly problems = new Set<string>();
  readonly urls = new Set<string>();
  polls = 0;
  /** By origin: when the latest page with a body was fetched. */
  private readonly fetchedAt = new Map<string, number>();
  /** The URLs that have been delivered as duplicates. */
  private readonly duplicates = new Set<string>();
  private cursor = '0';
  private stopped = false;
  private readonly loop: Promise<void>;

  constructor(
    private readonly http: PlainApi,
    public crawl: Crawl,
  ) {
    this.loop = this.watch();
  }

  /** Whether a page of this origin has been fetched, stored and delivered since that time. */
  hasPageSince(origin: string, time: number): boolean {
    return (this.fetchedAt.get(origin) ?? 0) > time;
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.loop;
  }

  private async watch(): Promise<void> {
    for (; !this.stopped; await sleep(POLL_MS)) {
      await this.poll().catch((error: { status?: number }) => {
        // In an outage the API may be silent or say 503. It may not deny the crawl, or break.
        if (error.status && error.status !== 503) this.problems.add(`The API answered ${messageOf(error)}`);
      });
    }
  }

  private async poll(): Promise<void> {
    const crawl = await this.http.get(this.crawl.id);
    for (const problem of auditCounts(crawl, this.crawl)) this.problems.add(problem);
    this.crawl = crawl;
    this.polls++;

    const { pages, cursor } = await this.http.pages(crawl.id, this.cursor);
    this.cursor = cursor;
    for (const { url, outcome, fetchedAt, duplicateOf } of pages) {
      // The sites have some pages in common. A record comes once more if a better URL has made it a duplicate.
      const isDisplaced = duplicateOf !== undefined && !this.duplicates.has(url);
      if (this.urls.has(url) && !isDisplaced) this.problems.add(`The cursor delivered ${url} twice`);
      if (isDisplaced) this.duplicates.add(url);
      this.urls.add(url);
      const { origin } = new URL(url);
      if (outcome === 'ok' && !this.hasPageSince(origin, Date.parse(fetchedAt!)))
        this.fetchedAt.set(origin, Date.parse(fetchedAt!));
    }
  }
}
