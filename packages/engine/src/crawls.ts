import { crawlOf, type Spec, specOf } from '@gleaner/frontier';
import { KeptResponses } from '@gleaner/responses';
import { completeRequest } from '@gleaner/results';
import {
  type Activity,
  type ChangeBatch,
  type Crawl,
  type CrawlBatch,
  type CrawlQuery,
  type CrawlRequestInput,
  type CrawlService,
  type Explanation,
  GleanerError,
  hasEnded,
  type PageBatch,
  type PageQuery,
  type PageRecord,
  type Paging,
  type SearchOptions,
  type SearchResult,
  type Survey,
  type Submitted,
} from '@gleaner/schema';
import type { CrawlIndexes } from '@gleaner/search';
import { acceptChanges } from './accepting.ts';
import { readActivity } from './activity.ts';
import { retire } from './archiving.ts';
import type { Backend } from './backend.ts';
import { segmentsFolder } from './content/places.ts';
import { sweep } from './content/sweeping.ts';
import { listCrawls } from './listing.ts';
import { isLive, locate, type Located, statusOf } from './locate.ts';
import type { PreviewOptions } from './previewing.ts';
import { readPrevious } from './previous.ts';
import { type PlacedBatch, readChanges, readPages } from './records.ts';
import { findRetryable, findRetryablePage, reopen } from './reopening.ts';
import { openIndexes } from './searching.ts';
import { crawlFolder } from './segments.ts';
import { announce, audienceOf, check, submit, type SubmitOptions } from './submit.ts';
import { viewOf } from './viewing.ts';
import { watchCrawl } from './watching.ts';

type Exclusive = Pick<SubmitOptions, 'exclusive'>;

/** The one engine behind every interface. */
export class Crawls implements CrawlService {
  private indexes: Promise<CrawlIndexes> | undefined;

  constructor(private readonly backend: Backend) {}

  async submit(request: Submitted, options: SubmitOptions = {}): Promise<Crawl> {
    return this.get(await submit(this.backend, await completeRequest(this, request), options));
  }

  /** Throws what `submit` would for a wrong request, apart from its baseline. */
  check(request: CrawlRequestInput): Promise<void> {
    return check(this.backend, request);
  }

  async get(id: string): Promise<Crawl> {
    return crawlOf(await locate(this.backend, id));
  }

  /** What was given to `submit` as `memo`. */
  async memo(id: string): Promise<Spec['memo']> {
    return specOf(await locate(this.backend, id)).memo;
  }

  list(query: CrawlQuery = {}): Promise<CrawlBatch> {
    return listCrawls(this.backend, query);
  }

  async pages(id: string, query: PageQuery = {}): Promise<PageBatch> {
    const { cursors: _cursors, ...batch } = await this.placedPages(id, query);
    return batch;
  }

  /** As `pages`, for a reader that may stop after any record. The batch ends once it is past `maxBytes`. */
  placedPages(id: string, query: PageQuery, maxBytes?: number): Promise<PlacedBatch> {
    return readPages(this.backend, id, query, maxBytes);
  }

  previous(id: string, url: string): Promise<PageRecord> {
    return readPrevious(this.backend, id, url);
  }

  /** Keeps at hand the pages of this crawl that this process stores, until the function that it returns is called. */
  cachePages(id: string): () => void {
    return this.backend.store.cacheWrites(segmentsFolder(id));
  }

  changes(id: string, paging: Paging = {}): Promise<ChangeBatch> {
    return readChanges(this.backend, id, paging);
  }

  async search(id: string, words: string, options?: SearchOptions): Promise<SearchResult> {
    this.indexes ??= openIndexes(this.backend);
    return (await this.indexes).search(id, words, options);
  }

  /** What the start URLs have added to the crawl's scope. */
  async anchors(id: string): Promise<string[]> {
    return (await viewOf(this.backend, id)).anchors;
  }

  async why(id: string, url: string): Promise<Explanation> {
    return (await import('@gleaner/survey')).explain(await viewOf(this.backend, id), url);
  }

  async survey(id: string): Promise<Survey> {
    return (await import('@gleaner/survey')).survey(await viewOf(this.backend, id));
  }

  async preview(request: CrawlRequestInput, options: PreviewOptions = {}): Promise<Survey> {
    return (await import('./previewing.ts')).preview(this.backend, request, options, (id) => this.delete(id));
  }

  async *warc(id: string): AsyncGenerator<Uint8Array> {
    const crawl = await this.get(id);
    if (!crawl.options.keepResponses)
      throw new GleanerError('conflict', `Crawl ${id} has no WARC: it ran without keepResponses (--keep-responses)`);
    const { writeWarc } = await import('@gleaner/responses/write-warc');
    yield* writeWarc(new KeptResponses(this.backend.store, crawlFolder(id)), crawl);
  }

  async activity(id: string): Promise<Activity> {
    return readActivity(this.backend, await locate(this.backend, id));
  }

  watch(id: string, signal?: AbortSignal): AsyncIterable<Crawl> {
    return watchCrawl(this.backend, id, signal);
  }

  async pause(id: string): Promise<Crawl> {
    const crawl = await this.unended(id, 'paused');
    await this.backend.frontier.control.pause(id);
    // So that workers give back what they have leased ahead.
    if (isLive(crawl)) this.backend.notices.publish(crawl.audience, id);
    return this.get(id);
  }

  /** Also hands the crawl to the caller's own worker, or from a command to the fleet. */
  async resume(id: string, { exclusive }: Exclusive = {}): Promise<Crawl> {
    const audience = audienceOf(specOf(await this.unended(id, 'resumed')), exclusive);
    await this.backend.frontier.control.resume(id, audience);
    await announce(this.backend, id, audience);
    return this.get(id);
  }

  /** Lets a crawl that was submitted with a `window` go on until it has this many records. */
  async readUpTo(id: string, window: number): Promise<void> {
    await this.backend.frontier.control.setWindow(id, window);
    const crawl = await locate(this.backend, id);
    if (isLive(crawl)) this.backend.notices.publish(crawl.audience, id);
  }

  async cancel(id: string): Promise<Crawl> {
    if ((await this.get(id)).status !== 'cancelled') await this.unended(id, 'cancelled');
    await this.backend.frontier.control.upkeep(id, 'cancelled');
    await this.backend.resting.wake(id);
    return this.get(id);
  }

  /** Ends the crawl as its deadline would. One that has ended stays as it is. */
  async expire(id: string): Promise<Crawl> {
    await locate(this.backend, id);
    await this.backend.frontier.control.upkeep(id, 'deadline');
    await this.backend.resting.wake(id);
    return this.get(id);
  }

  async retry(id: string, { exclusive = false }: Exclusive = {}): Promise<Crawl> {
    const work = await findRetryable(this.backend, id);
    await this.backend.queues.forget(id, false);
    await reopen(this.backend, id, work, exclusive);
    return this.get(id);
  }

  async retryPage(id: string, pageId: string): Promise<void> {
    await reopen(this.backend, id, await findRetryablePage(this.backend, id, pageId), false);
  }

  async accept(id: string): Promise<Crawl> {
    await acceptChanges(this.backend, id);
    await this.backend.resting.wake(id);
    return this.get(id);
  }

  /** Moves a crawl that a command has delivered to the store, without its secrets. One that runs again stays in Redis. */
  async putAway(id: string): Promise<void> {
    const crawl = await locate(this.backend, id);
    if (isLive(crawl) && hasEnded(crawl.status)) await retire(this.backend, crawl, { forgetsSecrets: true });
  }

  /** Downloaded originals stay in the document store. A command stops its worker before it deletes its crawl. */
  async delete(id: string): Promise<void> {
    const founder = await this.deleteUnswept(id);
    if (founder) await sweep(this.backend, founder);
  }

  /** For one who deletes many crawls, and then sweeps each family once. Resolves to the founder of the crawl's. */
  async deleteUnswept(id: string): Promise<string | null> {
    const { frontier, archive, queues } = this.backend;
    const crawl = await locate(this.backend, id);
    const shared = isLive(crawl) && crawl.audience !== 'command';
    // The fleet may be writing the crawl's blobs even now. The scheduler sweeps up after a tombstone.
    await frontier.control.remove(id, { tombstone: shared });
    await this.backend.resting.wake(id);
    const founder = await archive.delete(id);
    (await this.indexes)?.forget(id);
    if (!shared) await frontier.index.remove(id);
    if (crawl.fields['audience'] !== 'command') await queues.forget(id, true);
    return founder;
  }

  private async unended(id: string, action: string): Promise<Located> {
    const crawl = await locate(this.backend, id);
    if (hasEnded(statusOf(crawl)))
      throw new GleanerError('conflict', `Crawl ${id} is ${statusOf(crawl)}, so it cannot be ${action}`);
    return crawl;
  }
}
