import type { ResolvedPage, StoredFile } from '@gleaner/schema';
import type { CrawlField } from '@gleaner/steps';
import { fleetVariables, startGleaner, startRedis } from '@gleaner/testing';
import { startServer, type TestServer } from './server.ts';

export interface Extracted {
  crawlId: string;
  pages: ResolvedPage[];
  files: StoredFile[];
}

/** The members that tests reach into. Each reply has only some. */
export interface Body extends Extracted {
  crawl_id: string;
  location: string;
  records: { crawl: CrawlField }[];
  out: { urls: string[]; warnings: string[] };
  data?: Record<string, Extracted>;
  steps: { name: string; schema: object }[];
}

export interface Reply {
  status: number;
  location: string;
  text: string;
  body: Body;
}

export interface Fleet {
  server: TestServer;
  /** One more API process on the same Redis and store. */
  addServer(): Promise<TestServer>;
  /** POSTs a body, or GETs without one. A path without a leading slash is under /api/v1/steps. */
  call(path: string, body?: unknown, options?: { key?: string; on?: TestServer }): Promise<Reply>;
}

/** An API in this process, with a worker and a scheduler in their own. */
export async function startFleet(more: Record<string, string> = {}): Promise<Fleet> {
  const redis = await startRedis();
  const env = fleetVariables({ GLEANER_REDIS_URL: redis.url, ...more });
  const addServer = (): Promise<TestServer> => startServer(redis.url, env);
  const server = await addServer();
  await Promise.all(['worker', 'scheduler'].map((role) => startGleaner([role], { env }).waitForOutput(/ready/)));
  return {
    server,
    addServer,
    async call(path, body, { key, on = server } = {}) {
      const response = await fetch(new URL(path, `${on.url}/api/v1/steps/`), {
        headers: { 'content-type': 'application/json', ...(key && { 'idempotency-key': key }) },
        ...(body !== undefined && { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) }),
      });
      const text = await response.text();
      return { status: response.status, location: response.headers.get('location')!, text, body: JSON.parse(text) };
    },
  };
}

/** A route that never answers. */
export const silence = (): void => {};
