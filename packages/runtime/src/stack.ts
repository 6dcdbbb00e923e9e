import type { Engine } from '@gleaner/engine';
import type { Crawl, CrawlRequestInput, CrawlService, Settings, Submitted, Survey } from '@gleaner/schema';
import type { EmbeddedRedis } from './embedded/index.ts';

export interface Submission {
  /** URLs that the user typed as arguments. On the embedded Redis, the loopback ones among them may be fetched. */
  typed?: string[];
  memo?: Record<string, unknown>;
  /** Holds the crawl back at this many records, for a reader in this process. */
  window?: number;
}

export interface Work {
  /** Pages in hand get `graceMs` to finish. */
  stop(graceMs?: number): Promise<void>;
}

/** Where a caller's crawls run: on a server, or on an engine in this process. */
export interface Stack {
  settings: Settings;
  /** For reading and control. Start or restart a crawl that this process is to work on with the methods below. */
  crawls: CrawlService;
  /** Null on a server. */
  local: { engine: Engine; embedded: EmbeddedRedis | null } | null;
  submit(request: Submitted, submission?: Submission): Promise<Crawl>;
  preview(
    request: CrawlRequestInput,
    how?: Pick<Submission, 'typed'> & { signal?: AbortSignal | undefined },
  ): Promise<Survey>;
  resume(id: string): Promise<Crawl>;
  retry(id: string): Promise<Crawl>;
  /** Runs a worker and a scheduler for this crawl alone. A server has its own. */
  work(id: string): Promise<Work>;
  /** Waits a while for the crawl's webhook to take its events. False if some are still owed. */
  awaitWebhook(id: string, signal: AbortSignal): Promise<boolean>;
  /** Deletes a crawl that has been delivered, after its work has been stopped. A server keeps it. */
  discard(id: string): Promise<void>;
  /** As `discard`, but a crawl that is meant to be found again stays in the store. */
  release(crawl: Crawl): Promise<void>;
  close(): Promise<void>;
}
