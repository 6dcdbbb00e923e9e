import { GleanerError } from '@gleaner/schema';
import { cleanUp, startRedisCluster } from '@gleaner/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { Schedules } from '../src/index.ts';
import { nextTicks } from '../src/timing.ts';
import { open, request, soon, yearly } from './open.ts';

afterEach(cleanUp);

test('a tick that many schedulers fire at once, and again later, starts one crawl', async () => {
  const { engine, schedules, crawlCount } = await open();
  const { id } = await schedules.create(yearly);
  const due = soon(1);
  await Promise.all(Array.from({ length: 10 }, () => new Schedules(engine).tick(id, due)));
  await engine.crawls.cancel((await schedules.get(id)).lastRun!.crawlId);
  await schedules.tick(id, due);
  expect(await crawlCount()).toBe(1);
  expect(await schedules.get(id)).toMatchObject({ runs: [{ trigger: 'cron' }], missed: 0 });
});

test('runs never overlap: a tick during a run is missed, and a manual run is refused', async () => {
  const { schedules, crawlCount } = await open();
  const { id } = await schedules.create(yearly);
  const attempts = await Promise.allSettled(Array.from({ length: 5 }, () => schedules.runNow(id)));
  expect(attempts.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  await schedules.tick(id, soon(1));
  await expect(schedules.runNow(id)).rejects.toMatchObject({ code: 'conflict' });
  expect(await crawlCount()).toBe(1);
  expect(await schedules.get(id)).toMatchObject({
    missed: 1,
    lastMiss: { reason: expect.stringContaining('has not ended') },
  });
});

test('an old run that was retried holds the next one back too', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create(yearly);
  const first = await engine.crawls.cancel((await schedules.runNow(id)).id);
  await engine.crawls.cancel((await schedules.runNow(id)).id);
  await engine.crawls.retry(first.id);
  await expect(schedules.runNow(id)).rejects.toThrow(first.id);
});

test.each(['before', 'after'])('a crash %s the crawl is submitted leaves exactly one run', async (when) => {
  const { engine, schedules, crawlCount } = await open();
  const { id } = await schedules.create(yearly);
  const submit = engine.crawls.submit.bind(engine.crawls);
  jest.spyOn(engine.crawls, 'submit').mockImplementationOnce(async (...args) => {
    if (when === 'after') await submit(...args);
    throw new Error('the process died');
  });
  await expect(schedules.tick(id, soon(1))).rejects.toThrow('died');
  // The update must not change the request under the claim.
  await Promise.all([schedules.update(id, { request: { ...request, limit: 5 } }), schedules.repair(1000)]);
  expect(await crawlCount()).toBe(1);
  expect(await schedules.get(id)).toMatchObject({ runs: [{ trigger: 'cron' }], missed: 0, request: { limit: 5 } });
});

test('each run is compared with the newest run that still exists', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create(yearly);
  const run = async () => engine.crawls.cancel((await schedules.runNow(id)).id);
  const [first, second] = [await run(), await run()];
  expect([first.options.baseline, second.options.baseline]).toEqual([null, first.id]);
  await engine.crawls.delete(second.id);
  expect((await schedules.get(id)).lastRun).toMatchObject({ crawlId: second.id, crawl: null });
  const third = await run();
  expect(third.options.baseline).toBe(first.id);
  await Promise.all([first, third].map((crawl) => engine.crawls.delete(crawl.id)));
  expect((await run()).options.baseline).toBeNull();
});

test('a request that the engine has come to refuse is a miss with the reason', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create(yearly);
  jest.spyOn(engine.crawls, 'submit').mockRejectedValueOnce(new GleanerError('invalid', 'S3 is not set up'));
  expect(await schedules.tick(id, soon(1))).toEqual({ missed: 'S3 is not set up' });
  expect(await schedules.tick(id, soon(2))).toHaveProperty('started');
});

test('a paused schedule ignores ticks, has no timer, and does not make up for them', async () => {
  const { schedules, queue, crawlCount } = await open();
  const { id } = await schedules.create(yearly);
  expect(await schedules.pause(id)).toMatchObject({ status: 'paused', nextRunAt: null });
  const due = Date.now();
  await schedules.tick(id, soon(1));
  expect(await queue.getJobSchedulersCount()).toBe(0);
  await schedules.resume(id);
  await schedules.tick(id, due);
  expect([await crawlCount(), await queue.getJobSchedulersCount()]).toEqual([0, 1]);
});

test('job schedulers that were lost, broken or left over are repaired', async () => {
  const { engine, schedules, queue } = await open();
  const [lost, broken] = [await schedules.create(yearly), await schedules.create(yearly)];
  await queue.removeJobScheduler(lost.id);
  await engine.connection.client.del(queue.toKey('delayed'));
  await queue.upsertJobScheduler('left-over', { pattern: yearly.cron });
  await schedules.repair(1000);
  expect((await queue.getJobSchedulers()).map(({ key }) => key).sort()).toEqual([lost.id, broken.id].sort());
  expect((await queue.getDelayed()).map(({ opts }) => opts.prevMillis)).toEqual(
    Array(2).fill(Date.parse(lost.nextRunAt!)),
  );
});

test('secrets reach the crawl, but neither replies nor jobs', async () => {
  const { engine, schedules, queue } = await open();
  const secrets = {
    urls: ['http://ann:hunter2@127.0.0.1:9/'],
    headers: { 'x-token': 'hunter2' },
    webhook: { url: 'http://127.0.0.1:9/hunter2', secret: `whsec_${'hunter2'.repeat(4)}` },
  };
  const created = await schedules.create({ cron: '@daily', request: secrets });
  const crawl = await schedules.runNow(created.id);
  const shown = [created, await schedules.list(), await queue.getJobSchedulers(), await queue.getDelayed()];
  expect(JSON.stringify(shown)).not.toContain('hunter2');
  expect(created.secrets).toEqual(['urls', 'headers', 'webhook']);
  expect(await engine.frontier.read.secrets(crawl.id)).toMatchObject({ headers: secrets.headers });
});

test('what is wrong with a schedule is named, and nothing is stored', async () => {
  const { schedules } = await open();
  const crons = [
    'every day',
    '0 3 * *',
    '61 * * * *',
    '0 0 30 2 *',
    '0 0 31 2,4 *',
    'H * * * *',
    '@sometimes',
    '* * * * * * *',
  ];
  const cases: [object, string][] = [
    ...crons.map((cron): [object, string] => [{ cron }, 'cron']),
    [{ timezone: 'Mars/Olympus' }, 'timezone'],
    [{ request: { ...request, depht: 1 } }, 'request.depht'],
    [{ request: { urls: ['not a URL'] } }, 'request.urls[0]'],
    [{ request: { ...request, patterns: { include: ['(?=x)'] } } }, 'request.patterns.include[0]'],
    [{ request: { ...request, baseline: 'nothing' } }, 'request.baseline'],
  ];
  for (const [wrong, field] of cases) {
    await expect(schedules.create({ ...yearly, ...wrong })).rejects.toMatchObject({
      code: 'invalid',
      fields: [{ field }],
    });
  }
  expect((await schedules.list()).schedules).toEqual([]);
  expect((await schedules.create({ cron: ' 0  3\t* * thu ', request })).cron).toBe('0 3 * * thu');
});

test('a daily run keeps its local time and comes once a day when the clocks change', () => {
  const ticks = (from: string): string[] =>
    nextTicks({ cron: '30 2 * * *', timezone: 'Europe/Berlin' }, Date.parse(from), 3).map((ms) =>
      new Date(ms).toISOString().slice(5, 16),
    );
  expect(ticks('2027-03-27T00:00Z')).toEqual(['03-27T01:30', '03-28T01:30', '03-29T00:30']);
  expect(ticks('2027-10-30T00:00Z')).toEqual(['10-30T00:30', '10-31T00:30', '11-01T01:30']);
  expect(ticks('2027-10-31T01:10Z')[0]).toBe('11-01T01:30');
  const secondHour = Date.parse('2027-10-31T01:30Z');
  expect(nextTicks({ cron: '30 * * * *', timezone: 'Europe/Berlin' }, secondHour - 1000, 1)).toEqual([secondHour]);
});

test('a schedule in a later format is refused rather than misread', async () => {
  const { engine, schedules } = await open();
  const { id } = await schedules.create(yearly);
  await engine.connection.client.hset(`gleaner:{schedules}:${id}`, 'format', 99);
  await expect(schedules.get(id)).rejects.toThrow('format 99');
});

test('schedules are listed in pages, run and deleted on a cluster', async () => {
  const { schedules, queue } = await open(startRedisCluster());
  const ids: string[] = [];
  for (let index = 0; index < 3; index++) ids.push((await schedules.create(yearly)).id);
  const first = await schedules.list({ limit: 2 });
  const second = await schedules.list({ cursor: first.cursor });
  expect([...first.schedules, ...second.schedules].map(({ id }) => id)).toEqual(ids.toSorted().reverse());
  expect([first.hasMore, second.hasMore]).toEqual([true, false]);
  await schedules.runNow(ids[0]!);
  await schedules.delete(ids[0]!);
  await expect(schedules.get(ids[0]!)).rejects.toMatchObject({ code: 'not_found' });
  expect(await queue.getJobSchedulersCount()).toBe(2);
});

test('just after the clocks go forward, the run whose time they skipped is still to come', () => {
  const justAfter = Date.parse('2027-03-28T03:10:00+02:00');
  const next = (cron: string) => nextTicks({ cron, timezone: 'Europe/Berlin' }, justAfter, 1);
  expect(next('30 2 * * *')).toEqual([Date.parse('2027-03-28T03:30:00+02:00')]);
  expect(next('0 3 * * *')).toEqual([Date.parse('2027-03-29T03:00:00+02:00')]);
});

test('an edit of an outdated revision is refused, and a run or a pause outdates none', async () => {
  const { schedules } = await open();
  const { id, revision } = await schedules.create(yearly, 'key');
  await schedules.runNow(id);
  await schedules.pause(id);
  await schedules.update(id, { name: 'first', revision });
  await expect(schedules.update(id, { name: 'second', revision })).rejects.toMatchObject({ code: 'conflict' });
  expect(await schedules.create(yearly, 'key')).toMatchObject({ id, name: 'first', revision: revision + 1 });
});
