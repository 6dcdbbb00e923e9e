import { cleanUp, startRedis, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { open, request } from './open.ts';

const HOUR = 3_600_000;
const NOON = Date.parse('2031-05-05T12:00Z');
const hourly = { cron: '0 * * * *', request };
const setClock = (time: number) => jest.spyOn(Date, 'now').mockReturnValue(time);

afterEach(async () => {
  jest.restoreAllMocks();
  await cleanUp();
});

test('ticks go on when the clock jumps ahead, and again when it is put right', async () => {
  const { engine, schedules, queue } = await open();
  setClock(NOON - HOUR / 2);
  const { id } = await schedules.create(hourly);
  const runs = async () => (await schedules.get(id)).runs;

  setClock(NOON + 1000 * HOUR);
  await queue.removeJobScheduler(id);
  await schedules.repair(1000);
  expect(await runs()).toHaveLength(1);
  await engine.crawls.cancel((await runs())[0]!.crawlId);

  setClock(NOON - HOUR / 4);
  await schedules.repair(1000);
  expect((await queue.getDelayed()).map(({ opts }) => opts.prevMillis)).toEqual([NOON]);
  setClock(NOON);
  await schedules.tick(id, NOON);
  await schedules.tick(id, NOON);
  expect(await runs()).toHaveLength(2);
});

test('a scheduler whose clock is slow does not repeat the ticks of a fast one', async () => {
  const [redis, data] = [await startRedis(), temporaryFolder()];
  const [fast, slow] = [await open(redis, data), await open(redis, data)];
  setClock(NOON - HOUR / 2);
  const { id } = await fast.schedules.create(hourly);
  for (let round = 0; round < 3; round++) {
    setClock(NOON + 2000);
    await fast.schedules.repair(1000);
    setClock(NOON - 300_000);
    await slow.schedules.repair(1000);
  }
  expect(await fast.schedules.get(id)).toMatchObject({ runs: [{ trigger: 'cron' }], missed: 0 });
});
