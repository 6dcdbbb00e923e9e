import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  eventually,
  fleetVariables,
  links,
  serve,
  startGleaner,
  startRedis,
  temporaryFolder,
} from '@gleaner/testing';
import { PlainApi } from '@gleaner/testing/chaos';
import { afterEach, expect, test } from '@jest/globals';

afterEach(cleanUp);

/** Sets a process's clock to the time in the file `now`, at the start and at each SIGUSR2. It runs on from there. */
const CLOCK = `
const RealDate = Date;
let offset;
const set = () => (offset = RealDate.parse(require('fs').readFileSync(__dirname + '/now', 'utf8')) - RealDate.now());
set();
process.on('SIGUSR2', set);
globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, self) => Reflect.construct(target, args.length ? args : [RealDate.now() + offset], self),
  get: (target, name) => (name === 'now' ? () => RealDate.now() + offset : target[name]),
});`;

async function startSchedule(time: string, timing: { cron: string; timezone?: string }) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'clock.cjs'), CLOCK);
  const redis = await startRedis();
  const env = fleetVariables({ GLEANER_REDIS_URL: redis.url, NODE_OPTIONS: `--require "${folder}/clock.cjs"` });
  let server, http;
  const restartAt = async (now: string) => {
    await server?.stop();
    writeFileSync(join(folder, 'now'), now);
    server = startGleaner(['serve'], { env });
    http = new PlainApi((await server.waitForOutput(/http:\/\/127\.0\.0\.1:\d+(?=\n)/))[0]);
  };
  await restartAt(time);
  const site = await serve({ '/': links() });
  const { id } = await http.call('/api/v1/schedules', { ...timing, request: { urls: [site.url], sitemaps: false } });
  const read = () => http.call(`/api/v1/schedules/${id}`);
  return {
    restartAt,
    read,
    jumpTo: (now: string) => {
      writeFileSync(join(folder, 'now'), now);
      server.signal('SIGUSR2');
    },
    /** The timer that BullMQ holds, which is what fires. */
    timer: async () => {
      const { queues } = await http.call('/queues/api/queues?activeQueue=schedules&status=delayed');
      return queues
        .find(({ name }) => name === 'schedules')
        .jobs.map(({ opts }) => new Date(opts.prevMillis).toISOString());
    },
    /** Waits for a run that began at a time with this beginning, and for its end. */
    ran: (at: string) =>
      eventually(
        async () => {
          const schedule = await read();
          const { startedAt = '', crawl } = schedule.lastRun ?? {};
          return startedAt.startsWith(at) && crawl.status === 'completed' && schedule;
        },
        { timeoutMs: 60_000, intervalMs: 100 },
      ),
  };
}

const NIGHTLY = { cron: '30 2 * * *', timezone: 'Europe/Berlin' };

test('a nightly run comes once in the night that has its hour twice', async () => {
  const { restartAt, ran, read, timer } = await startSchedule('2027-10-30T23:00Z', NIGHTLY);
  await restartAt('2027-10-31T00:29:58Z');
  await ran('2027-10-31T00:3');
  await restartAt('2027-10-31T01:29:00Z');
  expect((await read()).nextRunAt).toBe('2027-11-01T01:30:00.000Z');
  expect(await timer()).toEqual(['2027-11-01T01:30:00.000Z']);
  await restartAt('2027-11-01T01:29:58Z');
  expect(await ran('2027-11-01T01:3')).toMatchObject({ runs: { length: 2 }, missed: 0 });
}, 180_000);

test('a nightly run comes in the night that lacks its hour', async () => {
  const { restartAt, ran } = await startSchedule('2027-03-27T23:00Z', NIGHTLY);
  await restartAt('2027-03-28T01:29:58Z');
  expect(await ran('2027-03-28T01:3')).toMatchObject({ runs: { length: 1 }, nextRunAt: '2027-03-29T00:30:00.000Z' });
}, 180_000);

test('a running scheduler goes on ticking when its clock is set back', async () => {
  const { jumpTo, ran } = await startSchedule('2027-06-01T12:00Z', { cron: '*/2 * * * * *' });
  await ran('2027-06-01T12');
  jumpTo('2027-06-01T09:00Z');
  expect((await ran('2027-06-01T09')).lastRun.crawl.changes).toMatchObject({ unchanged: 1 });
}, 180_000);
