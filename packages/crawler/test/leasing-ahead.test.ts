import { asked, cleanUp, delayed, eventually, links, ownHost, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const PAGES = 300;
const speed = { rate: 100_000, concurrency: 4 };
const inWork = async (id: string) => (await fleet.engine.frontier.read.lanes(id, 1)).inWork;

/** A crawl with pages on standby, behind four requests that the site holds until `goOn`. */
async function stalledCrawl() {
  let goOn = () => {};
  const gate = new Promise<void>((resolve) => (goOn = resolve));
  const site = await serve(async (request, response) => {
    if (site.requests.length > 60) await gate;
    delayed(links(), 20)(request, response);
  }, ownHost());
  const { id } = await fleet.submit({ urls: numbered(PAGES, `${site.url}/p`), speed, content: 'none' });
  await eventually(() => site.requests.length === 64);
  return { id, site, goOn };
}

test('permits pass from page to page, and the host never has more open than allowed', async () => {
  const site = await serve((request, response) => {
    const isMissing = request.url!.endsWith('7');
    delayed(isMissing ? status(404) : links(), 20)(request, response);
  }, ownHost());
  const monitor = await fleet.engine.connection.client.monitor();
  let handedOn = 0;
  monitor.on(
    'monitor',
    (_time: string, words: string[]) => (handedOn += Number(/"latencies":\[\d/.test(words.join()))),
  );
  const { outcomes } = await fleet
    .crawl({ urls: numbered(PAGES, `${site.url}/p`), speed, content: 'none' })
    .finally(() => monitor.disconnect());
  expect(handedOn).toBeGreaterThan(0);
  expect([outcomes.ok, site.maxOpen, asked(site).length]).toEqual([270, 4, PAGES]);
  expect((await fleet.engine.limiter.inspect({ hostname: new URL(site.url).hostname, speed })).open).toBe(0);
});

test("pages are leased ahead with a lane's first permits, before any is answered", async () => {
  let noteRequest = () => {};
  const firstRequest = new Promise<void>((resolve) => (noteRequest = resolve));
  const site = await serve(() => noteRequest(), ownHost());
  site.routes['/robots.txt'] = status(404);
  site.routes['/first'] = delayed(links(), 20);
  await fleet.crawl({ urls: [`${site.url}/first`], follow: false, speed, content: 'none' });
  const { id } = await fleet.submit({ urls: numbered(PAGES, `${site.url}/p`), speed, content: 'none' });
  await firstRequest;
  const leased = await inWork(id);
  await fleet.crawls.cancel(id);
  expect(leased).toBeGreaterThan(4);
});

test('a pause sends no page that was leased ahead, and charges none an attempt', async () => {
  const { id, site, goOn } = await stalledCrawl();
  await fleet.crawls.pause(id);
  await eventually(async () => (await inWork(id)) === 4);
  goOn();
  await eventually(async () => (await inWork(id)) === 0);
  expect(site.requests).toHaveLength(64);

  await fleet.crawls.resume(id);
  const { records } = await fleet.finish(id);
  expect(records.filter(({ outcome, attempts }) => outcome === 'ok' && attempts === 1)).toHaveLength(PAGES);
  expect(asked(site)).toHaveLength(PAGES);
});

test('a host that stops answering keeps no page waiting in a slot', async () => {
  const { id, goOn } = await stalledCrawl();
  await eventually(async () => (await inWork(id)) === 4);
  goOn();
  expect((await fleet.finish(id)).outcomes).toEqual({ ok: PAGES });
});
