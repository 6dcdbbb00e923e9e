import type { FailedPageJob } from '@gleaner/engine';
import { asked, cleanUp, eventually, serve, status, track } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { type Job, Worker } from 'bullmq';
import { showFailedPage } from '../src/failed-pages.ts';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

test('a failed page is not fetched again because the worker that was showing it lost its job', async () => {
  const [{ engine, crawl, crawls }, site] = [await startFleet(), await serve(status(404))];
  const { id, finishedAt } = await crawl({ urls: [site.url] });
  const { data } = await eventually(async () => (await engine.queues.get('pages').getFailed())[0] ?? false);

  const queue = engine.queues.get('by-hand');
  const worker = new Worker<FailedPageJob>(queue.name, null, { ...engine.queues.options, autorun: false });
  track(worker, () => worker.close(true));
  await queue.add('page', data, { jobId: 'job' });
  await worker.getNextJob('lock', { block: false });
  const show = async (lock: string) => showFailedPage(engine, (await queue.getJob('job')) as Job<FailedPageJob>, lock);
  await expect(show('a lock that has lapsed')).rejects.toThrow(/lock/i);
  await show('lock');

  expect(await queue.getJobState('job')).toBe('failed');
  expect(await crawls.get(id)).toMatchObject({ status: 'completed', finishedAt });
  expect(asked(site)).toEqual(['/']);
});
