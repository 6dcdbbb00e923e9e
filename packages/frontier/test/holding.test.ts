import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import type { Lease } from '../src/index.ts';
import { frontier, newCrawl, ORIGIN } from './harness.ts';

async function cappedCrawl() {
  const crawl = await newCrawl([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], { maxConcurrency: 3 });
  return {
    ...crawl,
    lease: (holder: string, count: number) =>
      frontier.work.lease(crawl.id, randomUUID(), [{ lane: ORIGIN, count, dueInMs: 0 }], { holder, keepsCap: true }),
    start: (holder: string, [{ jobId, id }]: Lease[]) => frontier.work.start(crawl.id, jobId, holder, [id], '', holder),
  };
}

test('a worker that has all the leases may pass the cap, and no other may lease or start any meanwhile', async () => {
  const crawl = await cappedCrawl();
  const [first, second] = [await crawl.lease('one', 5), await crawl.lease('one', 2)];
  expect([first.length, second.length]).toEqual([5, 2]);
  expect(await crawl.lease('two', 1)).toEqual([]);
  expect(await crawl.start('two', second)).toBe('refused');
  expect(await crawl.start('one', first)).toMatchObject({ run: 1 });
});

test.each(['leased', 'started'])('once another worker has %s a page, the cap binds both', async (how) => {
  const crawl = await cappedCrawl();
  const leases = await crawl.lease('one', 1);
  if (how === 'started') await crawl.start('two', leases);
  else leases.push(...(await crawl.lease('two', 1)));
  leases.push(...(await crawl.lease('one', 5)));
  expect(leases).toHaveLength(3);

  for (const lease of leases) await crawl.commit(lease);
  expect(await crawl.lease('two', 5)).toHaveLength(5);
});
