import type {
  Activity,
  ChangeBatch,
  Crawl,
  CrawlBatch,
  CrawlQuery,
  CrawlRequestInput,
  CrawlService,
  Explanation,
  PageBatch,
  PageQuery,
  PageRecord,
  Paging,
  SearchOptions,
  SearchResult,
  Survey,
  Submitted,
  WorkerReport,
} from '@gleaner/schema';
import { Documents } from './documents.ts';
import { segment } from './paths.ts';
import { type ClientOptions, type Sending, Transport } from './transport.ts';
import { watchCrawl } from './watching.ts';

const CRAWLS = '/api/v1/crawls';

const crawlPath = (id: string, rest = ''): string => `${CRAWLS}/${segment('id', id)}${rest}`;

/** A Gleaner server, over HTTP. Every failure is a `GleanerError`. */
export class GleanerClient implements CrawlService {
  readonly documents: Documents;
  private readonly transport: Transport;
  private readonly reconnectMs: number;

  constructor(options: ClientOptions) {
    this.transport = new Transport(options);
    this.documents = new Documents(this.transport);
    this.reconnectMs = options.reconnectMs ?? 120_000;
  }

  /** With an idempotency key, the request is sent again if its reply is lost. */
  async submit(request: Submitted, options: { idempotencyKey?: string | undefined } = {}): Promise<Crawl> {
    return this.transport.json('POST', CRAWLS, { body: request, idempotencyKey: options.idempotencyKey });
  }

  async get(id: string): Promise<Crawl> {
    return this.transport.json('GET', crawlPath(id));
  }

  async list({ cursor, limit, name, tag, status, host, schedule }: CrawlQuery = {}): Promise<CrawlBatch> {
    return this.transport.json('GET', CRAWLS, { query: { cursor, limit, name, tag, status, host, schedule } });
  }

  async pages(
    id: string,
    { cursor, limit, outcome, except, q, url, settled, brief }: PageQuery = {},
  ): Promise<PageBatch> {
    const query = { cursor, limit, outcome, except, q, url, settled, brief };
    return this.transport.json('GET', crawlPath(id, '/pages'), { query });
  }

  /** The last good version of a page, which the crawl compared it with: what a removed page said. */
  async previous(id: string, url: string): Promise<PageRecord> {
    return this.transport.json('GET', crawlPath(id, '/previous'), { query: { url } });
  }

  async changes(id: string, { cursor, limit }: Paging = {}): Promise<ChangeBatch> {
    return this.transport.json('GET', crawlPath(id, '/changes'), { query: { cursor, limit } });
  }

  async search(id: string, words: string, { limit }: SearchOptions = {}): Promise<SearchResult> {
    return this.transport.json('GET', crawlPath(id, '/search'), { query: { q: words, limit } });
  }

  async why(id: string, url: string): Promise<Explanation> {
    return this.transport.json('GET', crawlPath(id, '/why'), { query: { url } });
  }

  async survey(id: string): Promise<Survey> {
    return this.transport.json('GET', crawlPath(id, '/survey'));
  }

  async preview(request: CrawlRequestInput, { signal }: Pick<Sending, 'signal'> = {}): Promise<Survey> {
    return this.transport.json('POST', '/api/v1/previews', { body: request, signal });
  }

  async activity(id: string): Promise<Activity> {
    return this.transport.json('GET', crawlPath(id, '/activity'));
  }

  /** Outlasts a restart of the server, and downloads no pages. */
  async *watch(id: string, signal?: AbortSignal): AsyncGenerator<Crawl> {
    yield* watchCrawl(this.transport, crawlPath(id, '/events'), this.reconnectMs, signal);
  }

  async pause(id: string): Promise<Crawl> {
    return this.transport.json('POST', crawlPath(id, '/pause'));
  }

  async resume(id: string): Promise<Crawl> {
    return this.transport.json('POST', crawlPath(id, '/resume'));
  }

  async cancel(id: string): Promise<Crawl> {
    return this.transport.json('POST', crawlPath(id, '/cancel'));
  }

  async retry(id: string): Promise<Crawl> {
    return this.transport.json('POST', crawlPath(id, '/retry'));
  }

  async accept(id: string): Promise<Crawl> {
    return this.transport.json('POST', crawlPath(id, '/accept'));
  }

  async delete(id: string): Promise<void> {
    return this.transport.json('DELETE', crawlPath(id));
  }

  /** The bytes of an export. Throws if the stream breaks off. */
  async *export(id: string, format: string): AsyncGenerator<Uint8Array> {
    yield* this.transport.bytes(crawlPath(id, '/export'), { query: { format } });
  }

  warc(id: string): AsyncGenerator<Uint8Array> {
    return this.export(id, 'warc');
  }

  /** Runs a workflow step, and resolves to its reply. The wait outlasts a restart of the server. */
  async step<Reply = unknown>(
    name: string,
    body: unknown,
    { idempotencyKey, signal }: Pick<Sending, 'idempotencyKey' | 'signal'> = {},
  ): Promise<Reply> {
    const path = `/api/v1/steps/${segment('name', name)}`;
    const sending = { query: { wait: false }, body, idempotencyKey, signal };
    const started = await this.transport.json<{ location?: string }>('POST', path, sending);
    // A step with nothing to fetch answers at once.
    if (started.location === undefined) return started as Reply;
    return this.transport.json('GET', started.location, { signal, outlastMs: this.reconnectMs });
  }

  async workers(): Promise<WorkerReport[]> {
    return (await this.transport.json<{ workers: WorkerReport[] }>('GET', '/api/v1/workers')).workers;
  }
}
