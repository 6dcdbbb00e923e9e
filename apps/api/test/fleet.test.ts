import { GleanerClient } from '@gleaner/client';
import { followPages } from '@gleaner/results';
import { cleanUp, eventually, keep, links, serve, type Site, startGleaner, startRedis, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { send } from './requests.ts';

const speed = { rate: 1000, concurrency: 8 };
const headers = { authorization: 'Bearer key' };

let url: string;
let client: GleanerClient;
let stop: () => Promise<void>;
beforeAll(async () => {
  const redis = keep(await startRedis());
  const env = {
    GLEANER_REDIS_URL: redis.url,
    GLEANER_PORT: '0',
    GLEANER_API_KEYS: 'key',
    GLEANER_ALLOW_NETWORKS: '127.0.0.0/8',
  };
  const server = keep(startGleaner(['serve'], { env }));
  stop = async () => {
    await server.stop();
    await redis.stop();
  };
  [url] = await server.waitForOutput(/http:\/\/127\.0\.0\.1:\d+/);
  client = new GleanerClient({ url, apiKey: 'key' });
});
afterAll(async () => {
  await stop();
  await cleanUp();
});

const board = (path: string, method = 'GET', body?: object) => send(`${url}/queues${path}`, { method, headers, body });

async function jobOf(queue: string, state: string, crawlId: string) {
  return eventually(async () => {
    const { queues } = (await board(`/api/queues?activeQueue=${queue}&status=${state}`)).json;
    const { jobs } = queues.find(({ name }: { name: string }) => name === queue);
    return jobs.find((job: { data: { crawlId: string } }) => job.data.crawlId === crawlId) ?? false;
  });
}

async function crawl(site: Site, more = {}) {
  const { id } = await client.submit({ urls: [site.url], sitemaps: false, speed, ...more });
  const pages = [];
  for await (const batch of followPages(client, id)) pages.push(...batch);
  return { id, pages };
}

test('a crawl is followed over HTTP to its end, and its worker shows the pages', async () => {
  const { pages } = await crawl(await serve({ '/': links('/a', '/b'), '/a': links(), '/b': links('/a') }));
  expect(pages.map(({ title }) => String(title)).sort()).toEqual(['Page /', 'Page /a', 'Page /b']);
  await eventually(async () => expect((await client.workers())[0]!.outcomes.ok).toBeGreaterThanOrEqual(3));
});

test("Bull Board shows a failed page's URL and reason but no secret, and its Retry reopens the page", async () => {
  const site = await serve({ '/': links('/broken'), '/broken': status(404) });
  const { id } = await crawl(site, { headers: { 'x-token': 'hush' } });
  const failed = await jobOf('pages', 'failed', id);
  expect(failed.name).toBe(`${site.url}/broken`);
  expect(failed.failedReason).toMatch(/http_error.*404/);
  const run = await jobOf('crawls', 'completed', id);
  expect(run.progress).toMatchObject({ progress: 100, total: 2 });
  expect(JSON.stringify([failed, run])).not.toContain('hush');

  site.routes['/broken'] = links();
  expect((await board(`/api/queues/pages/${failed.id}/retry`, 'PUT')).status).toBe(204);
  await eventually(async () => expect((await client.get(id)).outcomes).toEqual({ ok: 2 }));
  expect(site.requests.filter(({ path }) => path === '/')).toHaveLength(1);
});

test('Bull Board refuses to add or edit a job, or to stop a queue', async () => {
  const answers = await Promise.all([
    board('/api/queues/pages/add', 'POST', { name: 'x', data: {}, options: {} }),
    board('/api/queues/pages/x/update-data', 'PATCH', { jobData: {} }),
    board('/api/queues/pages/concurrency', 'PUT', { concurrency: 1 }),
    board('/api/queues/pages/obliterate', 'PUT'),
    board('/api/queues/pause', 'PUT'),
  ]);
  expect(answers.map((answer) => answer.status)).toEqual([403, 403, 403, 403, 403]);
});

test("Bull Board's page loads all that it needs from the server", async () => {
  const { text } = await board('');
  expect(text).not.toMatch(/(href|src)="(https?:)?\/\//);
  const files = [...text.matchAll(/(?:href|src)="(static[^"]+)"/g)].map(([, path]) => path!);
  expect(files.length).toBeGreaterThan(2);
  for (const path of files) expect((await board(`/${path}`)).status).toBe(200);
});

test('metrics say what each host waits for, and forget the host afterwards', async () => {
  const site = await serve(links(), { address: '127.0.0.77' });
  const { id } = await client.submit({
    urls: ['/a', '/b', '/c'].map((path) => site.url + path),
    depth: 0,
    speed: { rate: 0.01 },
  });
  const metrics = async () => (await send(`${url}/metrics`, { headers })).text.split('\n');
  const expected = [
    'gleaner_up 1',
    'gleaner_workers 1',
    'gleaner_crawls{status="running"} 1',
    'gleaner_pages_pending 3',
    'gleaner_queue_jobs{queue="crawls",state="active"} 1',
    'gleaner_host_queued_pages{host="127.0.0.77"} 3',
    'gleaner_host_allowed_rate{host="127.0.0.77"} 0.01',
    'gleaner_host_waiting{host="127.0.0.77",reason="rate"} 1',
    expect.stringMatching(/^gleaner_pages_total\{.*outcome="ok"\} [1-9]/),
    expect.stringMatching(/^gleaner_http_requests_total\{route="POST \/api\/v1\/crawls",status="202"\} [1-9]/),
  ];
  await eventually(async () => expect(await metrics()).toEqual(expect.arrayContaining(expected)), { intervalMs: 200 });
  await client.cancel(id);
  expect(await metrics()).toContain('gleaner_crawls{status="cancelled"} 1');
  expect((await metrics()).join()).not.toContain('127.0.0.77');
});

test("the client runs a step and gets its reply, or its failure with the crawl's id", async () => {
  const site = await serve({ '/': links(), '/silent': () => {} });
  const reply = await client.step('web_crawl', { records: [{ n: 1, url: site.url }] });
  expect(reply).toMatchObject({ records: [{ n: 1, crawl: { outcome: 'ok' } }] });
  expect(await client.step('web_crawl', { records: [] })).toMatchObject({ records: [] });
  const late = client.step('web_crawl', { records: [{ url: `${site.url}/silent` }], step_timeout_seconds: 1 });
  await expect(late).rejects.toMatchObject({ problem: { status: 504, crawl_id: expect.any(String) } });
});
