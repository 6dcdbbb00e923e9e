import { cleanUp, eventually, links, ownHost, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';

const SECRET = `whsec_${Buffer.alloc(32).toString('base64')}`;

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const rests = (id: string) => eventually(() => fleet.engine.resting.has(id));
const leavesRedis = (id: string) => eventually(async () => !(await fleet.engine.frontier.read.state(id)));
const jobIs = (id: string, state: string) =>
  eventually(async () => (await fleet.engine.queues.get('crawls').getJobState(`${id}-run1`)) === state);

async function restingCrawl(options = {}) {
  const site = await serve(links(), ownHost());
  const { id } = await fleet.submit({ urls: numbered(8, `${site.url}/p`), speed: { rate: 5 }, ...options });
  await fleet.crawls.pause(id);
  await rests(id);
  return id;
}

test('no command names a paused crawl, and it goes on when it is resumed', async () => {
  const id = await restingCrawl();
  await jobIs(id, 'delayed');
  const monitor = await fleet.engine.connection.client.monitor();
  let [mentions, indexReads] = [0, 0];
  monitor.on('monitor', (_time: string, words: string[]) => {
    // A worker drops the crawl at its next reading of the index.
    if (words.includes('gleaner:crawls')) indexReads++;
    if (indexReads > 6 && words.join().includes(id)) mentions++;
  });
  await eventually(() => indexReads > 14).finally(() => monitor.disconnect());
  expect(mentions).toBe(0);

  await fleet.crawls.resume(id);
  expect((await fleet.finish(id)).outcomes).toEqual({ ok: 8 });
  await jobIs(id, 'completed');
});

test('a resting crawl is archived once it is cancelled, or reaches its deadline', async () => {
  const [cancelled, late] = await Promise.all([restingCrawl(), restingCrawl({ deadlineMs: 4000 })]);
  await fleet.crawls.cancel(cancelled);
  await Promise.all([leavesRedis(cancelled), leavesRedis(late)]);
  expect((await fleet.crawls.get(late)).stoppedBy).toBe('deadline');
});

test('a crawl that was resumed with no notice and no waking goes on when its rest ends', async () => {
  const id = await restingCrawl();
  await fleet.engine.resting.rest(id, Date.now() + 500);
  await fleet.engine.frontier.control.resume(id, 'fleet');
  expect((await fleet.finish(id)).outcomes).toEqual({ ok: 8 });
});

test('a crawl rests between the tries of a dead webhook, and is archived once that recovers', async () => {
  const [site, receiver] = await Promise.all([serve(links(), ownHost()), serve({ '/': status(503) }, ownHost())]);
  const { id } = await fleet.crawl({ urls: [site.url], webhook: { url: receiver.url, secret: SECRET } });
  await rests(id);
  receiver.routes['/'] = status(200);
  await leavesRedis(id);
  expect(await fleet.engine.resting.has(id)).toBe(false);
});
