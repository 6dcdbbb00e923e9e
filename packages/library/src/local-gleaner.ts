import { setMaxListeners } from 'node:events';
import { followPages, isMapped, resolvePages } from '@gleaner/results';
import type { Runtime } from '@gleaner/runtime';
import type { Extractors } from '@gleaner/runtime/offline';
import {
  type Crawl,
  type CrawlRequestInput,
  type CrawlService,
  GleanerError,
  isLasting,
  nullOn,
  type PageRecord,
  type ResolvedPage,
  scrapeRequest,
  type Submitted,
  type Survey,
} from '@gleaner/schema';
import pLimit from 'p-limit';
import { extractWith } from './extract.ts';
import { LEAST_AHEAD, ReadAhead } from './read-ahead.ts';
import { Run } from './run.ts';
import type { Abortable, CrawlControl, CrawlRun, ExtractOptions, Gleaner } from './types.ts';

/** Scrapes and maps under way at once. Each has a worker of its own. */
const CALLS_AT_ONCE = 16;
/** A program may run for weeks, so the embedded Redis lets go of its oldest ended crawls. */
const CRAWLS_KEPT = 100;

/** How long a crawl stays once it has ended. */
type Keeping = 'not at all' | 'until close' | 'for good';
type Request = CrawlRequestInput & Abortable;
type Target = string | URL | Request;

const isUrl = (target: Target): target is string | URL => typeof target === 'string' || target instanceof URL;
const requestOf = (target: Target, more?: Abortable): Request => ({
  ...(isUrl(target) ? { urls: [String(target)] } : target),
  ...more,
});

export class LocalGleaner implements Gleaner {
  readonly crawls: CrawlService;
  private readonly closing = new AbortController();
  private readonly running = new Map<Run, Keeping>();
  private readonly previews = new Set<Promise<Survey>>();
  private readonly kept: string[] = [];
  private readonly inTurn = pLimit(CALLS_AT_ONCE);
  private closed: Promise<void> | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly extractors: Extractors,
  ) {
    this.crawls = runtime.crawls;
    setMaxListeners(0, this.closing.signal);
  }

  crawl({ signal, ...request }: Submitted & Abortable, control: CrawlControl = {}): CrawlRun {
    const run = this.newRun(control.signal ?? signal);
    const pages = this.pagesOf(run, request, control.keep ?? false);
    return Object.defineProperty(pages, 'crawl', { get: () => run.crawl }) as CrawlRun;
  }

  scrape(url: string | URL, options?: Omit<Request, 'urls'>): Promise<ResolvedPage>;
  scrape(request: Request, control?: Abortable): Promise<ResolvedPage[]>;
  async scrape(target: Target, more?: Abortable): Promise<ResolvedPage | ResolvedPage[]> {
    const { urls, ...options } = requestOf(target, more);
    const pages: ResolvedPage[] = [];
    await this.once({ ...(Array.isArray(urls) ? scrapeRequest(urls) : { urls }), ...options }, async (crawl, run) => {
      for await (const page of resolvePages(this.crawls, crawl, urls, run)) pages.push(page);
    });
    return isUrl(target) ? pages[0]! : pages;
  }

  async map(target: Target, more?: Abortable): Promise<string[]> {
    const urls: string[] = [];
    await this.once({ ...requestOf(target, more), content: 'none' }, async ({ id }, { signal, onProgress }) => {
      for await (const pages of followPages(this.crawls, id, { brief: true, signal, onProgress }))
        urls.push(...pages.filter(isMapped).map(({ url }) => url));
    });
    return urls;
  }

  async preview({ signal, ...request }: Request): Promise<Survey> {
    const until = this.newRun(signal).signal;
    until.throwIfAborted();
    const preview = this.inTurn(() => this.runtime.preview(request, { signal: until }));
    this.previews.add(preview);
    return preview.finally(() => this.previews.delete(preview));
  }

  async extract(content: unknown, options: ExtractOptions = {}): Promise<PageRecord> {
    this.closing.signal.throwIfAborted();
    return extractWith(this.extractors, content, options);
  }

  close(): Promise<void> {
    return (this.closed ??= this.shutDown());
  }

  private newRun(signal: AbortSignal | undefined): Run {
    return new Run(this.runtime, signal ? AbortSignal.any([signal, this.closing.signal]) : this.closing.signal);
  }

  private async *pagesOf(run: Run, request: Submitted, keep: boolean): AsyncGenerator<PageRecord, void> {
    const { crawls } = this.runtime.local.engine;
    const { signal } = run;
    const readAhead = new ReadAhead();
    const onProgress = async (crawl: Crawl): Promise<void> => {
      run.onProgress(crawl);
      await crawls.readUpTo(crawl.id, readAhead.windowAt(crawl.counts.done));
    };
    this.running.set(run, keep ? 'for good' : 'until close');
    try {
      const { id } = await run.start(request, { window: LEAST_AHEAD });
      for await (const pages of followPages(crawls, id, { settled: true, signal, onProgress })) {
        const handedAt = performance.now();
        for (const page of pages) {
          yield page;
          signal.throwIfAborted();
        }
        readAhead.noteBatch(performance.now() - handedAt);
      }
      run.requireWhole();
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      await this.retire(run);
    }
  }

  /** Runs a crawl whose results are all handed over at once. */
  private once({ signal, ...request }: Request, read: (crawl: Crawl, run: Run) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      const run = this.newRun(signal);
      this.running.set(run, 'not at all');
      try {
        await read(await run.start(request), run);
        run.requireWhole();
      } catch (error) {
        run.signal.throwIfAborted();
        throw error;
      } finally {
        await this.retire(run);
      }
    });
  }

  private async retire(run: Run): Promise<void> {
    const keeping = this.running.get(run);
    await run.end();
    // `close` may have come first. A fleet keeps its crawls.
    if (!this.running.delete(run) || !run.crawl || !this.runtime.local.embedded) return;
    if (isLasting(run.crawl.options)) await this.runtime.release(run.crawl).catch(nullOn('not_found'));
    else if (keeping === 'not at all') await this.discard(run.crawl.id);
    else if (keeping === 'until close' && this.kept.push(run.crawl.id) > CRAWLS_KEPT)
      await this.discard(this.kept.shift()!);
  }

  private async discard(id: string): Promise<void> {
    await this.runtime.discard(id).catch(nullOn('not_found'));
  }

  private async shutDown(): Promise<void> {
    this.closing.abort(new GleanerError('unavailable', 'This Gleaner has been closed.'));
    try {
      await Promise.allSettled(this.previews);
      await Promise.all([...this.running.keys()].map((run) => this.retire(run)));
      for (const id of this.kept.splice(0)) await this.discard(id);
    } finally {
      await this.runtime.close();
    }
  }
}
