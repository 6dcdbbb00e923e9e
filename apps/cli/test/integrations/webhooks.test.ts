import { setTimeout as sleep } from 'node:timers/promises';
import {
  cleanUp,
  delayed,
  eventually,
  flatSite,
  freePort,
  html,
  links,
  prose,
  redirect,
  sequence,
  serve,
  status,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { SECRET, startFleet } from './fleet.ts';
import { type Delivery, receive } from './receiver.ts';

afterEach(cleanUp);

const quick = { speed: { rate: 1000, concurrency: 16 }, sitemaps: false, retry: { maxAttempts: 1 } };
const verify = ({ raw, headers }: Delivery, secret = SECRET): unknown =>
  new Webhook(secret).verify(raw, headers as Record<string, string>);
const typesOf = (deliveries: Delivery[]): string[] => deliveries.map(({ body }) => body.type);

test('a receiver that was down gets every page, the failed one too, signed, and then the completion', async () => {
  const fleet = await startFleet();
  const site = await serve({ '/a': links(), '/b': links(), '/slow': delayed(links(), 5000) });
  const [port, secret] = [await freePort(), `whsec_${Buffer.from('the own key of this one crawl').toString('base64')}`];
  const webhook = {
    url: `http://ann:hunter2@127.0.0.1:${port}/hook?token=hunter2`,
    secret,
    headers: { 'X-Team': 'hunter2' },
    metadata: { order: 7 },
  };
  const urls = ['/a', '/b', '/slow'].map((path) => site.url + path);
  const { json: crawl } = await fleet.call('/api/v1/crawls', { ...quick, urls, timeoutMs: 500, webhook });
  await fleet.processes[0]!.waitForOutput(/webhook not delivered/);

  let refusals = 2;
  const receiver = await receive(() => (refusals-- > 0 ? 503 : 200), { port });
  const events = await receiver.completed();
  expect(typesOf(events)).toEqual(['crawl.page', 'crawl.page', 'crawl.page', 'crawl.completed']);
  expect(
    events
      .slice(0, 3)
      .map(({ body }) => String(body.data.page.outcome))
      .sort(),
  ).toEqual(['ok', 'ok', 'timeout']);
  expect(events[3]!.body).toMatchObject({
    data: { crawlId: crawl.id, undelivered: 0, crawl: { counts: { done: 3 } } },
    metadata: { order: 7 },
  });
  for (const attempt of receiver.attempts) expect(verify(attempt, secret)).toEqual(attempt.body);
  expect(() => verify(events[0]!)).toThrow('No matching signature');
  // What was refused came again under the same id.
  expect(new Set(receiver.attempts.map(({ id, raw }) => id + raw)).size).toBe(4);
  expect(events[0]!.headers).toMatchObject({ 'x-team': 'hunter2', authorization: `Basic ${btoa('ann:hunter2')}` });
  expect(fleet.processes[0]!.output + JSON.stringify(crawl)).not.toMatch(/hunter2|whsec_/);
  await fleet.processes[0]!.waitForOutput(/crawl archived/);
});

test('a recrawl posts its changes, and a retry posts the new records and a second completion', async () => {
  const fleet = await startFleet();
  const site = await serve({ '/': links('/edited', '/gone'), '/edited': links(), '/gone': links() });
  const first = await receive();
  const webhook = { url: first.url, events: ['started', 'completed'] };
  const { json: baseline } = await fleet.call('/api/v1/crawls', { ...quick, urls: [site.url], webhook });
  expect(typesOf(await first.completed())).toEqual(['crawl.started', 'crawl.completed']);

  site.routes['/edited'] = html(`<main><h1>Edited</h1><p>${prose('edited')}</p><a href="/new">New</a></main>`);
  site.routes['/gone'] = status(404);
  site.routes['/new'] = sequence(status(500), links());
  const second = await receive();
  const again = {
    ...quick,
    urls: [site.url],
    baseline: baseline.id,
    diff: true,
    webhook: { url: second.url, events: ['change', 'completed'] },
  };
  const { json: crawl } = await fleet.call('/api/v1/crawls', again);
  const changesIn = (events: Delivery[]): string[] =>
    events.flatMap(({ body: { data } }) => (data.change ? `${data.change} ${new URL(data.url).pathname}` : [])).sort();
  const events = await second.completed();
  expect(changesIn(events)).toEqual(['changed /edited', 'removed /gone']);
  expect(events.find(({ body }) => body.data.change === 'changed')!.body.data.diff).toContain('+# Edited');

  await fleet.processes[0]!.waitForOutput(new RegExp(`${crawl.id}.*crawl archived`));
  await fleet.call(`/api/v1/crawls/${crawl.id}/retry`, {});
  const later = (await second.completed(2)).slice(3);
  // A retry asks for removed pages again too.
  expect(changesIn(later)).toEqual(['added /new', 'removed /gone']);
  expect(typesOf(later)).toEqual(['crawl.change', 'crawl.change', 'crawl.completed']);
  expect(new Set(second.attempts.map(({ id }) => id)).size).toBe(6);
});

test('two schedulers post each event once, and a killed one costs at most a round', async () => {
  const fleet = await startFleet(['api', 'worker', 'scheduler', 'scheduler']);
  const site = await serve(flatSite(60));
  const calm = await receive(() => sleep(100, 200));
  await fleet.call('/api/v1/crawls', { ...quick, urls: [site.url], webhook: { url: calm.url } });
  expect(await calm.completed()).toHaveLength(61);

  const rough = await receive(() => sleep(200, 200));
  await fleet.call('/api/v1/crawls', { ...quick, urls: [site.url], webhook: { url: rough.url } });
  await eventually(() => rough.accepted().length >= 15);
  await Promise.all(fleet.processes.slice(2).map((scheduler) => scheduler.kill()));
  await fleet.start('scheduler');
  const events = await rough.completed();
  expect([new Set(events.map(({ id }) => id)).size, typesOf(events).at(-1)]).toEqual([61, 'crawl.completed']);
  expect(events.length).toBeLessThanOrEqual(61 + 16);
});

test('neither a silent receiver nor a rejected event holds up the rest', async () => {
  const fleet = await startFleet();
  const site = await serve(flatSite(12));
  const silent = await receive(() => new Promise(() => {}));
  await fleet.call('/api/v1/crawls', { ...quick, urls: [site.url], webhook: { url: silent.url } });
  await eventually(() => silent.attempts.length > 0);
  const picky = await receive(({ body }) => (body.data.page?.depth === 0 ? 500 : 200));
  await fleet.call('/api/v1/crawls', { ...quick, urls: [site.url], webhook: { url: picky.url } });
  const events = await picky.completed();
  expect([events.length, events.at(-1)!.body.data.undelivered]).toEqual([12, 1]);
});

test('events go to no refused address, and follow no redirect', async () => {
  const fleet = await startFleet();
  const site = await serve(flatSite(1));
  const [refused, elsewhere] = [await receive(undefined, { address: '127.0.0.200' }), await receive()];
  const bouncer = await serve({ '/': redirect(elsewhere.url, 307) });
  for (const url of [refused.url, bouncer.url])
    await fleet.call('/api/v1/crawls', { ...quick, urls: [site.url], webhook: { url } });
  await fleet.processes[0]!.waitForOutput(/127\.0\.0\.200 is a loopback address; allow it/);
  await fleet.processes[0]!.waitForOutput(/The receiver answered 307/);
  expect([refused.attempts, elsewhere.attempts]).toEqual([[], []]);
});
