import {
  type Crawl,
  type CrawlRequestInput,
  hasEnded,
  type PageBatch,
  type PageRecord,
  type WorkerReport,
} from '@gleaner/schema';
import { eventually } from '../eventually.ts';

const CRAWLS = '/api/v1/crawls';

async function refusal(path: string, response: Response): Promise<Error> {
  return Object.assign(new Error(`${path}: ${response.status} ${await response.text()}`), { status: response.status });
}

/** The API over plain HTTP, with none of the client's retries to hide an outage. */
export class PlainApi {
  constructor(readonly url: string) {}

  /** A POST if it has a body. Rejects unless the answer is a success. */
  async call<Reply>(path: string, body?: object, headers: Record<string, string> = {}): Promise<Reply> {
    const response = await fetch(this.url + path, {
      signal: AbortSignal.timeout(60_000),
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      }),
    });
    if (response.ok) return (await response.json()) as Reply;
    throw await refusal(path, response);
  }

  /** Resolves once the thing is gone, also if an earlier try took it. */
  async delete(path: string): Promise<void> {
    const response = await fetch(this.url + path, { method: 'DELETE', signal: AbortSignal.timeout(60_000) });
    if (!response.ok && response.status !== 404) throw await refusal(path, response);
  }

  submit(request: CrawlRequestInput, idempotencyKey?: string): Promise<Crawl> {
    return this.call(CRAWLS, request, idempotencyKey ? { 'idempotency-key': idempotencyKey } : {});
  }

  get(id: string): Promise<Crawl> {
    return this.call(`${CRAWLS}/${id}`);
  }

  cancel(id: string): Promise<Crawl> {
    return this.call(`${CRAWLS}/${id}/cancel`, {});
  }

  /** Waits for a state of the crawl, through any outage. */
  until(id: string, reached: (crawl: Crawl) => boolean, timeoutMs = 120_000): Promise<Crawl> {
    const check = async (): Promise<Crawl> => {
      const crawl = await this.get(id);
      if (reached(crawl)) return crawl;
      throw new Error(`The crawl is still ${crawl.status}, with ${JSON.stringify(crawl.counts)}`);
    };
    return eventually(check, { timeoutMs, intervalMs: 100 });
  }

  ended(id: string, timeoutMs?: number): Promise<Crawl> {
    return this.until(id, ({ status }) => hasEnded(status), timeoutMs);
  }

  pages(id: string, cursor = '0'): Promise<PageBatch> {
    return this.call(`${CRAWLS}/${id}/pages?limit=1000&cursor=${cursor}`);
  }

  async *batches(id: string): AsyncGenerator<PageRecord[]> {
    for (let batch = await this.pages(id); ; batch = await this.pages(id, batch.cursor)) {
      yield batch.pages;
      if (!batch.hasMore) return;
    }
  }

  async records(id: string): Promise<PageRecord[]> {
    const records: PageRecord[] = [];
    for await (const pages of this.batches(id)) records.push(...pages);
    return records;
  }

  async workers(): Promise<WorkerReport[]> {
    return (await this.call<{ workers: WorkerReport[] }>('/api/v1/workers')).workers;
  }
}
