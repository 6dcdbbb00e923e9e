import { retire } from '@gleaner/engine';
import { cleanUp } from '@gleaner/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { open, request, soon, yearly } from './open.ts';

afterEach(cleanUp);

async function stored({ store }): Promise<string[]> {
  const texts: string[] = [];
  for await (const { key } of store.list('schedules/')) texts.push(String(await store.get(key)));
  return texts;
}

/** Resolves to the function that puts a schedule back as it is now, as an old snapshot or a replica would. */
async function snapshot({ connection: { client } }, id: string) {
  const key = `gleaner:{schedules}:${id}`;
  const fields = await client.hgetall(key);
  return () => Promise.all([client.hset(key, fields), client.zadd('gleaner:{schedules}:index', 0, id)]);
}

test('after a flush a schedule is back as it was, with its timer and its baseline', async () => {
  const { engine, schedules, queue } = await open();
  const [active, paused] = [await schedules.create(yearly), await schedules.create(yearly)];
  await schedules.pause(paused.id);
  await schedules.update(active.id, { name: 'Docs' });
  const first = await engine.crawls.cancel((await schedules.runNow(active.id)).id);
  await retire(engine, (await engine.frontier.read.state(first.id)) as never);
  const before = await schedules.list();

  await engine.connection.client.flushall();
  await schedules.repair(1000);
  expect((await queue.getJobSchedulers()).map(({ key }) => key)).toEqual([active.id]);
  expect(await schedules.list()).toEqual(before);
  expect(await stored(engine)).toHaveLength(2);
  await engine.connection.client.flushall();
  expect(await schedules.list()).toEqual(before);
  await engine.connection.client.flushall();
  expect((await schedules.runNow(active.id)).options.baseline).toBe(first.id);
});

test('secrets are not stored, and a schedule that lost them waits until each is given or removed', async () => {
  const { engine, schedules, crawlCount } = await open();
  const secret = { urls: ['http://ann:hunter2@127.0.0.1:9/'], cookies: { session: 'hunter2' } };
  const { id } = await schedules.create({ ...yearly, request: secret });
  expect((await stored(engine)).join()).not.toContain('hunter2');

  for (const _ of ['once', 'again']) {
    await engine.connection.client.flushall();
    await schedules.update(id, { request: { ...request, limit: 5 } });
    expect(await schedules.get(id)).toMatchObject({ secrets: [], missingSecrets: ['urls', 'cookies'] });
  }
  expect(await schedules.tick(id, soon(1))).toEqual({ missed: expect.stringContaining('urls, cookies') });
  await schedules.update(id, { request: { ...request, cookies: secret.cookies } });
  await expect(schedules.runNow(id)).rejects.toThrow('secrets in urls.');
  expect(await crawlCount()).toBe(0);
  await schedules.update(id, { removeSecrets: ['urls'] });
  expect(await schedules.tick(id, soon(2))).toHaveProperty('started');
});

test('a schedule of format 1, which has no copy, gets one', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create(yearly);
  await engine.store.deleteAll('schedules/');
  await engine.connection.client.hset(`gleaner:{schedules}:${id}`, 'format', 1);
  await schedules.repair(1000);
  await engine.connection.client.flushall();
  expect((await schedules.get(id)).cron).toBe(yearly.cron);
});

test('a deleted schedule comes back neither from a late copy nor from an old snapshot', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create(yearly);
  const [rollBack, [copy]] = [await snapshot(engine, id), await stored(engine)];
  await engine.connection.client.flushall();
  await schedules.delete(id);
  await Promise.all([rollBack(), engine.store.put(`schedules/${id}/9.json`, Buffer.from(copy!))]);
  await schedules.repair(1000);
  expect((await schedules.list()).schedules).toEqual([]);
  expect((await stored(engine)).join()).not.toContain(yearly.cron);
});

test('a Redis that fell behind catches up, and keeps its secrets', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create({ ...yearly, request: { ...request, cookies: { session: 'a' } } });
  const rollBack = await snapshot(engine, id);
  await schedules.pause(id);
  await rollBack();
  await schedules.repair(1000);
  expect(await schedules.get(id)).toMatchObject({ status: 'paused', secrets: ['cookies'], missingSecrets: [] });
});

test('without the store a pause holds and is copied later, and a deletion is refused', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create(yearly);
  const put = jest.spyOn(engine.store, 'put').mockRejectedValue(new Error('no store'));
  await schedules.pause(id);
  await expect(schedules.delete(id)).rejects.toThrow('no store');
  put.mockRestore();
  await schedules.repair(1000);
  await engine.connection.client.flushall();
  expect((await schedules.get(id)).status).toBe('paused');
});
