import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, delayed, eventually, links, serve } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

test('with two schedulers, a crawl that outlasts its interval runs back to back, each against the last', async () => {
  const fleet = await startFleet(['serve', 'scheduler']);
  const site = await serve({ '/': delayed(links(), 1200) });
  const request = { urls: [site.url], sitemaps: false, speed: 'fast' };
  const created = await fleet.call('/api/v1/schedules', {
    name: 'Docs',
    cron: '* * * * * *',
    timezone: 'Asia/Tokyo',
    request,
  });
  expect(created).toMatchObject({ status: 201, json: { name: 'Docs', status: 'active', lastRun: null } });
  const path = `/api/v1/schedules/${created.json.id}`;
  await eventually(async () => (await fleet.call(path)).json.runs.length >= 3);
  await fleet.call(`${path}/pause`, {});
  await eventually(async () => (await fleet.call(path)).json.lastRun.crawl.status === 'completed');
  const { json: schedule } = await fleet.call(path);
  await sleep(1200);

  const { crawls } = (await fleet.call('/api/v1/crawls')).json;
  expect(crawls).toHaveLength(schedule.runs.length);
  expect(schedule.missed).toBeGreaterThan(0);
  for (let index = 0; index < crawls.length - 1; index++) {
    expect(crawls[index]).toMatchObject({ options: { baseline: crawls[index + 1].id }, changes: { unchanged: 1 } });
    expect(crawls[index].createdAt >= crawls[index + 1].finishedAt).toBe(true);
  }
});

test('ticks that passed while no scheduler ran are made up for by one run', async () => {
  const fleet = await startFleet(['api']);
  const seconds = [2, 3].map((ahead) => new Date(Date.now() + ahead * 1000).getUTCSeconds());
  const { json } = await fleet.call('/api/v1/schedules', {
    cron: `${seconds.join()} * * * * *`,
    request: { urls: ['http://127.0.0.1:9/'] },
  });
  await sleep(3100);
  await fleet.start('scheduler');
  await eventually(async () => (await fleet.call(`/api/v1/schedules/${json.id}`)).json.runs.length > 0);
  await sleep(500);
  expect((await fleet.call(`/api/v1/schedules/${json.id}`)).json).toMatchObject({
    runs: [{ trigger: 'cron' }],
    missed: 0,
  });
});

test('a schedule is changed, run and deleted over HTTP', async () => {
  const fleet = await startFleet(['api']);
  const request = { urls: ['http://127.0.0.1:9/'], cookies: { session: 'hunter2' } };
  const path = `/api/v1/schedules/${(await fleet.call('/api/v1/schedules', { cron: '0 0 1 1 *', request })).json.id}`;
  const changed = await fleet.call(path, { cron: '0 9 * * *', timezone: 'Asia/Kolkata' }, 'PATCH');
  expect(changed.json).toMatchObject({ nextRunAt: expect.stringContaining('T03:30:00'), secrets: ['cookies'] });
  expect(await fleet.call(path, { timezone: 'Moon' }, 'PATCH')).toMatchObject({
    status: 400,
    json: { errors: [{ field: 'timezone' }] },
  });
  expect([(await fleet.call(`${path}/run`, {})).status, (await fleet.call(`${path}/run`, {})).status]).toEqual([
    202, 409,
  ]);
  const { json: list } = await fleet.call('/api/v1/schedules');
  expect(list.schedules).toMatchObject([{ lastRun: { trigger: 'manual', crawl: { status: 'queued' } } }]);
  expect(JSON.stringify(list)).not.toContain('hunter2');
  expect([(await fleet.call(path, undefined, 'DELETE')).status, (await fleet.call(path)).status]).toEqual([204, 404]);
});
