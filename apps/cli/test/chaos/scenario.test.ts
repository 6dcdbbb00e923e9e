import { cleanUp } from '@gleaner/testing';
import { runChaos } from '@gleaner/testing/chaos';
import { afterEach, expect, test } from '@jest/globals';

afterEach(cleanUp);

// `scripts/bench chaos` draws its rounds from many seeds, adds S3, and times the recovery.
test('every URL gets exactly one whole record although every part of the fleet fails in mid-crawl', async () => {
  const { problems, pages } = await runChaos({
    seed: 1,
    rounds: [
      ['suspend a worker', 'take the disk store away', 'kill the API'],
      ['kill a worker', "fill the store's disk", 'kill Redis'],
      ["fill Redis's disk", 'cut connections in mid-command'],
      ['kill the scheduler', 'cut connections'],
    ],
  });
  expect(problems).toEqual([]);
  expect(pages).toBeGreaterThan(100);
}, 400_000);
