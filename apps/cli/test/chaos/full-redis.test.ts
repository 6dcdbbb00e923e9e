import {
  Child,
  cleanUp,
  eventually,
  links,
  runGleaner,
  serve,
  startLocalRedis,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { startProcesses } from '@gleaner/testing/chaos';
import { afterEach, expect, test } from '@jest/globals';

afterEach(cleanUp);

test('on a full Redis, processes start, crawls are paused, cancelled and deleted, and ended ones leave', async () => {
  const redis = await startLocalRedis();
  const ask = (...command: string[]) => new Child('redis-cli', ['-p', `${redis.port}`, ...command]).succeeded();
  const env = { GLEANER_DATA_DIR: temporaryFolder(), GLEANER_REDIS_URL: redis.url };
  const { http, roles } = await startProcesses({ redisUrl: redis.url, workers: 1, env });
  const site = await serve({ '/': links('/a', '/b'), '/a': () => {}, '/b': () => {}, '/hook': status(200) });
  const webhook = { url: `${site.url}hook`.replace(/\/*hook$/, '/hook'), secret: `whsec_${'a'.repeat(32)}` };
  const request = { urls: [site.url], timeoutMs: 600_000, webhook };
  const [byApi, byCommand] = [(await http.submit(request)).id, (await http.submit(request)).id];
  const schedule = await http.call<{ id: string }>('/api/v1/schedules', { cron: '@yearly', request });
  const remove = async (path: string) => (await fetch(`${http.url}/api/v1/${path}`, { method: 'DELETE' })).status;

  await ask('config', 'set', 'maxmemory', '1');
  await Promise.all(roles.map((role) => role.process.kill()));
  await Promise.all(roles.map((role) => role.start()));

  expect(await http.call(`/api/v1/crawls/${byApi}/pause`, {})).toMatchObject({ status: 'paused' });
  expect(await http.cancel(byApi)).toMatchObject({ status: 'cancelled' });
  await eventually(async () => (await ask('keys', `*${byApi}}:meta`)).trim() === '', { timeoutMs: 60_000 });
  expect((await http.get(byApi)).status).toBe('cancelled');
  expect(await remove(`crawls/${byApi}`)).toBe(204);
  expect(await http.call(`/api/v1/schedules/${schedule.id}/pause`, {})).toMatchObject({ status: 'paused' });
  expect(await remove(`schedules/${schedule.id}`)).toBe(204);

  for (const command of ['pause', 'cancel', 'delete'])
    expect(await runGleaner([command, byCommand], { env })).toMatchObject({ code: 0 });
  await expect(http.get(byCommand)).rejects.toMatchObject({ status: 404 });
}, 180_000);
