import { readSettings } from '@gleaner/schema';
import { cleanUp, fleetVariables, startRedis, track } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { type LiveState, locate, openEngine, retire } from '../src/index.ts';

afterEach(cleanUp);

const quiet = () => {};
const urls = ['http://127.0.0.1:1/a', 'http://127.0.0.1:1/b', 'not a URL'];

/** With no worker, so nothing is fetched. */
async function open() {
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const engine = await openEngine(readSettings(fleetVariables()), (await startRedis()).url, log);
  return track(engine, () => engine.close());
}

test('one key gives one crawl, and refuses another request', async () => {
  const { crawls } = await open();
  const [first, second] = await Promise.all([1, 2].map(() => crawls.submit({ urls }, { idempotencyKey: 'k' })));
  expect(second!.id).toBe(first!.id);
  await expect(crawls.submit({ urls, depth: 1 }, { idempotencyKey: 'k' })).rejects.toMatchObject({ code: 'conflict' });
  expect((await crawls.list()).crawls).toHaveLength(1);
});

test('a crawl reads the same from the archive as from Redis, comes back for a retry, and is gone once deleted', async () => {
  const engine = await open();
  const { crawls } = engine;
  const { id } = await crawls.submit({ urls });
  await crawls.cancel(id);
  await expect(crawls.pause(id)).rejects.toMatchObject({ code: 'conflict' });
  const read = () =>
    Promise.all([
      crawls.get(id),
      crawls.pages(id),
      crawls.pages(id, { url: urls[1] }),
      crawls.pages(id, { limit: 1, cursor: '1' }),
    ]);
  const live = await read();
  expect(live[0].outcomes).toEqual({ cancelled: 2, invalid_url: 1 });

  expect(await retire(engine, (await locate(engine, id)) as LiveState)).toBe(true);
  expect(await engine.frontier.read.state(id)).toBeNull();
  expect(await read()).toEqual(live);

  expect(await crawls.retry(id)).toMatchObject({ status: 'running', counts: { total: 3, done: 1, pending: 2 } });
  await crawls.delete(id);
  await expect(crawls.get(id)).rejects.toMatchObject({ code: 'not_found' });
});

test('an archiver that finds its crawl deleted gives up, and does not bring it back', async () => {
  const engine = await open();
  const { id } = await engine.crawls.submit({ urls });
  await engine.crawls.cancel(id);
  const seen = (await locate(engine, id)) as LiveState;
  await engine.crawls.delete(id);
  expect(await retire(engine, seen)).toBe(false);
  await expect(engine.crawls.get(id)).rejects.toMatchObject({ code: 'not_found' });
});

test('a deletion that dies after the archiver has overtaken it can be done again', async () => {
  const engine = await open();
  const { id } = await engine.crawls.submit({ urls });
  await engine.crawls.cancel(id);
  await retire(engine, (await locate(engine, id)) as LiveState);
  // Its first step, as it is sent for a crawl that was still in Redis a moment ago.
  await engine.frontier.control.remove(id, { tombstone: true });
  await engine.crawls.delete(id);
  expect([await engine.frontier.read.state(id), await engine.archive.summary(id)]).toEqual([null, null]);
});

test('a crawl that is accepted while its entry is being swept stays in the index', async () => {
  const { crawls, frontier } = await open();
  const submit = () => crawls.submit({ urls }, { idempotencyKey: 'k' });
  const { id } = await submit();
  await frontier.index.removeIf(id, () => submit().then(() => true));
  expect(await frontier.index.all()).toEqual(new Map([[id, 'fleet']]));
  await frontier.index.removeIf(id, async () => true);
  expect((await frontier.index.all()).size).toBe(0);
});
