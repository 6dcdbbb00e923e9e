import {
  asked,
  buildPdf,
  cleanUp,
  delayed,
  file,
  html,
  links,
  newSite,
  prose,
  redirect,
  status,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Body, type Fleet, silence, startFleet } from './steps-fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const recordsOf = (origin: string, ...paths: string[]): { url: string }[] =>
  paths.map((path) => ({ url: origin + path }));
const outcomesOf = (body: Body): string[] => body.records.map((record) => record.crawl.outcome);
const article = (text: string): string => `<title>Article</title><main><p>${text}</p></main>`;

test('records come back in order with their pages, and a bad one degrades alone', async () => {
  const other = await newSite({ '/there': links() });
  const site = await newSite({ '/slow': delayed(links('/linked')), '/away': redirect(`${other.url}/there`) });
  const records = [
    { id: 1, url: `${site.url}/slow`, tags: ['a'] },
    { id: 2 },
    { id: 3, url: 42 },
    null,
    `${site.url}/bare`,
    { id: 6, url: 'mailto:someone@example.com' },
    { id: 7, url: `${site.url}/missing` },
    { id: 8, url: `${site.url}/away` },
    { id: 9, url: `${site.url}/slow#again` },
  ];
  const { status, body, location } = await fleet.call('web_crawl', { records });

  const invalid = (reason: string): object => ({
    error_code: 'invalid_url',
    final_url: null,
    markdown: null,
    reason: expect.stringContaining(reason),
  });
  const slow = {
    outcome: 'ok',
    error_code: null,
    title: 'Page /slow',
    markdown: expect.stringContaining(prose('Page /slow')),
    truncated: false,
  };
  expect([status, location]).toEqual([200, `/api/v1/steps/web_crawl/${body.crawl_id}`]);
  expect(body.records).toMatchObject([
    { ...(records[0] as object), crawl: slow },
    { id: 2, crawl: invalid('no field "url"') },
    { id: 3, url: 42, crawl: invalid('does not hold text') },
    { value: null, crawl: invalid('not an object') },
    { value: records[4], crawl: invalid('not an object') },
    { id: 6, crawl: invalid('mailto') },
    { id: 7, crawl: { error_code: 'http_error', status: 404 } },
    { id: 8, url: `${site.url}/away`, crawl: { outcome: 'ok', final_url: `${other.url}/there` } },
    { ...(records[8] as object), crawl: slow },
  ]);
  expect(asked(site).sort()).toEqual(['/away', '/missing', '/slow']);
});

test('no records, or none with a URL, is an answer and not an error', async () => {
  expect((await fleet.call('web_crawl', { records: [] })).body).toEqual({ crawl_id: null, records: [] });
  expect(outcomesOf((await fleet.call('web_crawl', { records: [{}, 5] })).body)).toEqual([
    'invalid_url',
    'invalid_url',
  ]);
});

test("the caller's fields keep every digit, and one named like the output is not overwritten", async () => {
  const site = await newSite({ '/': links() });
  const own = `"id":12345678901234567890,"price":1.50,"__proto__":{"a":1},"link":"${site.url}"`;
  const settings = '{"url_field":"link","output_field":"page","timeout_seconds":15.0}';
  const { text, body } = await fleet.call(
    'web_crawl',
    `{"settings":${settings},"records":[{${own}},{${own},"page":7}]}`,
  );
  expect(text).toContain(`[{${own},"page":{"outcome":"ok"`);
  expect(body.records[1]).toMatchObject({ page: 7, page_2: { outcome: 'ok' } });
});

test('max_source_bytes bounds pages and documents, and max_chars cuts with a marker', async () => {
  const site = await newSite({
    '/big': article(prose('big', 100)),
    '/big.pdf': file(Buffer.concat([buildPdf(['Text']), Buffer.alloc(5000, ' ')]), 'application/pdf'),
    '/small': article(prose('small', 20)),
  });
  const settings = { max_source_bytes: 4096, max_chars: 300 };
  const { body } = await fleet.call('web_crawl', {
    settings,
    records: recordsOf(site.url, '/big', '/big.pdf', '/small'),
  });
  expect(outcomesOf(body)).toEqual(['too_large', 'too_large', 'ok']);
  expect(body.records[2].crawl).toMatchObject({
    truncated: true,
    markdown: expect.stringMatching(/^.{100,290}\s+\[truncated\]$/s),
  });
});

test('concurrency bounds all hosts together, and records that wait for a busy host take none of it', async () => {
  const [busy, ...others] = await Promise.all(
    [1, 2, 3, 4].map(() =>
      newSite((request, response) =>
        (request.url === '/robots.txt' ? status(404) : delayed(links(), 250))(request, response),
      ),
    ),
  );
  const records = [
    ...recordsOf(busy!.url, '/1', '/2', '/3', '/4', '/5', '/6', '/7', '/8'),
    ...others.flatMap(({ url }) => recordsOf(url, '/1')),
  ];
  const { body } = await fleet.call('web_crawl', { settings: { concurrency: 2, per_host_concurrency: 1 }, records });

  expect(new Set(outcomesOf(body))).toEqual(new Set(['ok']));
  const fetches = [busy!, ...others].flatMap(({ requests }) => requests).filter(({ path }) => path !== '/robots.txt');
  const openAt = (time: number): number =>
    fetches.filter(({ arrivedAt, endedAt }) => arrivedAt <= time && time < endedAt!).length;
  expect(Math.max(...fetches.map(({ arrivedAt }) => openAt(arrivedAt)))).toBe(2);
  expect(busy!.maxOpen).toBe(1);
  for (const { requests } of others) expect(requests.at(-1)!.arrivedAt).toBeLessThan(busy!.requests.at(-1)!.arrivedAt);
});

test('timeout_seconds bounds one record and not the step', async () => {
  const site = await newSite({ '/silent': silence, '/': links() });
  const { body } = await fleet.call('web_crawl', {
    settings: { timeout_seconds: 1 },
    records: recordsOf(site.url, '/silent', '/'),
  });
  expect(outcomesOf(body)).toEqual(['timeout', 'ok']);
});

test('with reliability, fetching stops at the handoff and only fetches under way may still finish', async () => {
  // Fetching stops after 2 s, and the cleanup ends 2 s later. `/late` ends between the two, and frees a slot.
  let lateAt = 0;
  const site = await newSite({
    '/quick': links(),
    '/late': (request, response) => delayed(links(), lateAt - Date.now())(request, response),
    '/silent': silence,
    '/queued': links(),
  });
  const settings = { reliability: { handoff_seconds: 15, cleanup_budget_seconds: 2 } };
  const records = recordsOf(site.url, '/quick', '/late', '/silent', '/queued');
  lateAt = Date.now() + 2800;
  const { status, body } = await fleet.call('web_crawl', { settings, step_timeout_seconds: 17, records });

  expect([status, outcomesOf(body)]).toEqual([200, ['ok', 'ok', 'deadline', 'deadline']]);
  expect(asked(site)).not.toContain('/queued');
});

test('without reliability a timeout is a 504 that loses no page, and a retry completes the reply', async () => {
  const site = await newSite({ '/': links(), '/later': silence });
  const failed = await fleet.call('web_crawl', {
    step_timeout_seconds: 2,
    records: recordsOf(site.url, '/', '/later'),
  });
  expect(failed.body).toMatchObject({
    status: 504,
    detail: expect.stringContaining('step_timeout_seconds'),
    location: failed.location,
    outcomes: { ok: 1, deadline: 1 },
  });
  expect((await fleet.call(failed.location)).status).toBe(504);
  expect(outcomesOf((await fleet.call(`${failed.location}?partial=true`)).body)).toEqual(['ok', 'deadline']);

  site.routes['/later'] = links();
  await fleet.call(`/api/v1/crawls/${failed.body.crawl_id}/retry`, {});
  expect(outcomesOf((await fleet.call(failed.location)).body)).toEqual(['ok', 'ok']);
});

test('a reply of many megabytes arrives whole', async () => {
  const site = await newSite({ '/': html(article(prose('long', 600))) });
  const records = Array.from({ length: 100 }, (_, id) => ({ id, url: site.url }));
  const { body, text } = await fleet.call('web_crawl', { records });
  expect(text.length).toBeGreaterThan(3_000_000);
  expect(body.records).toMatchObject(records);
});

test('a record gets the product and the fields that the settings ask for', async () => {
  const site = await newSite({ '/mug': html('<h1>Mug</h1><p class="price">€4,50</p>') });
  const settings = { extras: ['product'], fields: { shown: '.price' } };
  const { body } = await fleet.call('web_crawl', { settings, records: recordsOf(site.url, '/mug') });
  expect(body.records[0]!.crawl).toMatchObject({
    product: { price: 4.5, currency: 'EUR' },
    fields: { shown: '€4,50' },
  });
});
