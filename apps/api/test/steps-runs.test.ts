import { crawlFolder } from '@gleaner/engine';
import { asked, cleanUp, eventually, type Handler, links, newSite } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, silence, startFleet } from './steps-fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

/** A page that answers only once it is released. */
function heldPage(): { route: Handler; release: () => void } {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  return { route: (request, response) => released.then(() => links()(request, response)), release };
}

test('the steps are listed with their schemas, and an unknown one is refused with their names', async () => {
  const { steps } = (await fleet.call('/api/v1/steps')).body;
  expect(steps.map(({ name }) => name)).toEqual(['web_page_extractor', 'web_crawl', 'website_mapper']);
  expect(steps[1]).toHaveProperty('schema.properties.settings.properties.concurrency.maximum', 32);
  expect((await fleet.call('web_crawl')).body).toEqual(steps[1]);
  expect((await fleet.call('web_crawler', {})).body).toMatchObject({
    status: 404,
    detail: expect.stringContaining('website_mapper'),
  });
});

test('validating gives the crawl or the error that running would, and fetches nothing', async () => {
  const site = await newSite({});
  const before = await fleet.server.engine.crawls.list();
  const settings = { urlMode: 'dynamic', dynamicLink: '${target}', responseKey: 'out' };
  const valid = await fleet.call('web_page_extractor/validate', { data: { target: site.url }, settings });
  expect(valid.body).toMatchObject({ valid: true, crawl: { urls: [site.url], speed: 'moderate' } });

  const invalid = await fleet.call('web_page_extractor/validate', { settings });
  expect(invalid.body).toMatchObject({ status: 400, errors: [{ field: 'settings.dynamicLink' }] });
  expect((await fleet.call('web_page_extractor', { settings })).body).toEqual(invalid.body);
  expect((await fleet.server.engine.crawls.list()).crawls).toHaveLength(before.crawls.length);
});

test('a reply is collected from another process after the first has gone, until the crawl is deleted', async () => {
  const page = heldPage();
  const site = await newSite({ '/': page.route });
  const first = await fleet.addServer();
  const started = await fleet.call(
    'web_crawl?wait=false',
    { records: [{ id: 'mine', notes: 'long '.repeat(1000), url: site.url }] },
    { on: first },
  );
  const { crawl_id: id, location } = started.body;
  expect([started.status, started.location]).toEqual([202, location]);
  await first.stop();

  expect((await fleet.call(`${location}?wait=false`)).status).toBe(202);
  const collecting = fleet.call(location);
  page.release();
  const { body } = await collecting;
  expect(body).toMatchObject({ crawl_id: id, records: [{ id: 'mine', crawl: { outcome: 'ok' } }] });

  const { frontier, store, crawls } = fleet.server.engine;
  await eventually(async () => !(await frontier.read.state(id)));
  expect((await fleet.call(location, undefined, { on: await fleet.addServer() })).body).toEqual(body);
  expect((await fleet.call(`website_mapper/${id}`)).body).toMatchObject({
    status: 404,
    detail: expect.stringContaining('a run of web_crawl'),
  });

  expect(await store.get(`${crawlFolder(id)}step.json`)).not.toBeNull();
  await crawls.delete(id);
  expect((await fleet.call(location)).status).toBe(404);
  expect(await store.get(`${crawlFolder(id)}step.json`)).toBeNull();
});

test('a server that stops tells a waiting caller where to collect the reply', async () => {
  const page = heldPage();
  const site = await newSite({ '/': page.route });
  const stopping = await fleet.addServer();
  const waiting = fleet.call('web_crawl', { records: [{ url: site.url }] }, { on: stopping });
  await eventually(() => asked(site).length > 0);
  await stopping.stop();
  const { body } = await waiting;
  expect(body).toMatchObject({ status: 503, crawl_id: expect.any(String) });
  page.release();
  expect((await fleet.call(body.location)).body.records[0].crawl.outcome).toBe('ok');
});

test('a step that nobody waits for still ends by its clock', async () => {
  const site = await newSite({ '/': silence });
  const request = {
    settings: { reliability: { handoff_seconds: 1 } },
    step_timeout_seconds: 1.5,
    records: [{ url: site.url }],
  };
  const { body } = await fleet.call('web_crawl?wait=false', request);
  await eventually(async () => (await fleet.server.engine.crawls.get(body.crawl_id)).stoppedBy === 'deadline');
  expect((await fleet.call(body.location)).body.records[0].crawl.error_code).toBe('deadline');
});

test('an Idempotency-Key gives one run, and a conflict even if only a field of the caller differs', async () => {
  const site = await newSite({ '/': links() });
  const run = (id: number): ReturnType<Fleet['call']> =>
    fleet.call('web_crawl', { records: [{ id, url: site.url }] }, { key: 'once' });
  const [first, second] = await Promise.all([run(1), run(1)]);
  expect([first.status, second.body, (await run(1)).body]).toEqual([200, first.body, first.body]);
  expect(asked(site)).toEqual(['/']);
  expect((await run(2)).status).toBe(409);
  expect((await fleet.call(first.location)).body).toEqual(first.body);
});
