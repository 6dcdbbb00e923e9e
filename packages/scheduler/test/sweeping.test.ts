import { crawlFolder, newCrawlId, retire } from '@gleaner/engine';
import { KIND } from '@gleaner/frontier';
import { cleanUp, startRedis, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { open, request, yearly } from '../../../packages/schedules/test/open.ts';
import { Orphans } from '../src/orphans.ts';
import { deleteExpired } from '../src/retention.ts';

afterEach(cleanUp);

async function archived(engine, { id }): Promise<string> {
  await engine.crawls.cancel(id);
  await retire(engine, await engine.frontier.read.state(id));
  return id;
}

/** An archived crawl that carries one page, whose text is in `holder`. */
async function carrying(engine, holder: string): Promise<string> {
  const summary = { ...(await engine.archive.summary(holder)), id: newCrawlId(), logLength: 0 };
  const version = { url: 'http://127.0.0.1:9/a', kind: KIND.start, depth: 1, crawlId: holder, blob: ['s', 0, 1, 1] };
  await engine.archive.write(summary, [], [[['0123456789abcdef', version]]]);
  return summary.id;
}

async function expire(engine): Promise<string[]> {
  await deleteExpired(engine, -1);
  return (await engine.crawls.list()).crawls.map(({ id }) => id).sort();
}

test("retention spares a schedule's baseline and the crawls that hold its pages, and no more", async () => {
  const { engine, schedules } = await open();
  const holder = await archived(engine, await engine.crawls.submit(request));
  const baseline = await carrying(engine, holder);
  const { id } = await schedules.create({ ...yearly, request: { ...request, follow: false, baseline } });
  expect(await expire(engine)).toEqual([holder, baseline].sort());

  await archived(engine, await schedules.runNow(id));
  const last = await archived(engine, await schedules.runNow(id));
  await engine.connection.client.flushall();
  expect(await expire(engine)).toEqual([holder, last].sort());
  await schedules.delete(id);
  expect(await expire(engine)).toEqual([]);
});

test('retention spares the baseline of a crawl that has not ended', async () => {
  const { engine } = await open();
  const holder = await archived(engine, await engine.crawls.submit(request));
  const baseline = await carrying(engine, holder);
  const { id } = await engine.crawls.submit({ ...request, baseline }, { exclusive: true });
  expect(await expire(engine)).toEqual([holder, baseline, id].sort());
});

const segment = (id: string, name = 'a'): string => `${crawlFolder(id)}pages/${name}.jsonl`;

test('the pages of a crawl that Redis lost are swept, and nothing else', async () => {
  const { engine } = await open();
  const put = (key: string) => engine.store.put(key, Buffer.from('text'));
  const lost = (await engine.crawls.submit(request)).id;
  const done = await archived(engine, await engine.crawls.submit(request));
  await engine.connection.client.flushall();
  const running = (await engine.crawls.submit(request, { exclusive: true })).id;
  const standIn = newCrawlId();
  const kept = [segment(done), segment(running), segment(standIn), 'documents/a/b.pdf', 'crawls/notes.txt'];
  await Promise.all([...kept, segment(lost)].map(put));

  const orphans = new Orphans(engine);
  await orphans.sweep();
  await put(segment(standIn, 'b'));
  await orphans.sweep();
  expect(await engine.store.get(segment(lost))).toBeNull();
  await engine.archive.write({ ...(await engine.archive.summary(done))!, id: standIn }, [] as never, [] as never);
  await orphans.sweep();
  for (const key of kept) expect([key, String(await engine.store.get(key))]).toEqual([key, 'text']);
});

test('nothing is swept from a store that another Redis uses too', async () => {
  const data = temporaryFolder();
  const [{ engine }, other] = [await open(startRedis(), data), await open(startRedis(), data)];
  const key = segment((await other.engine.crawls.submit(request)).id);
  await engine.store.put(key, Buffer.from('text'));
  const orphans = new Orphans(engine);
  await orphans.sweep();
  await orphans.sweep();
  expect(await engine.store.get(key)).not.toBeNull();
});
