import { asked, cleanUp, links, ownHost, serve } from '@gleaner/testing';
import { afterAll, expect, test } from '@jest/globals';
import { Turnstile } from '../src/turnstile.ts';
import { numbered, startFleet } from './fleet.ts';

afterAll(cleanUp);

test.each([1, 3])('a small maxConcurrency holds over all hosts with %i workers', async (workers) => {
  const fleet = await startFleet({ workers });
  let [open, mostOpen] = [0, 0];
  const startSite = () =>
    serve((request, response) => {
      mostOpen = Math.max(mostOpen, ++open);
      setTimeout(() => {
        open--;
        links()(request, response);
      }, 5);
    }, ownHost());
  const sites = await Promise.all([startSite(), startSite(), startSite()]);
  const urls = sites.flatMap((site) => numbered(60, `${site.url}/p`));
  const { outcomes } = await fleet.crawl({ urls, maxConcurrency: 3, content: 'none' });
  expect([outcomes, mostOpen]).toEqual([{ ok: 180 }, 3]);
  expect(sites.flatMap((site) => asked(site))).toHaveLength(180);
});

test('a turnstile lets its cap in, then the next in order, and turns away those that it dismisses', async () => {
  const turnstile = new Turnstile(2);
  const ends: (() => void)[] = [];
  const pass = (name: string) =>
    turnstile.pass(() => new Promise((resolve) => ends.push(() => resolve(name))), new AbortController().signal);
  const passes = ['a', 'b', 'c', 'd'].map(pass);
  expect(ends).toHaveLength(2);
  ends[0]!();
  await new Promise(setImmediate);
  expect(ends).toHaveLength(3);

  turnstile.dismiss();
  for (const end of ends) end();
  expect(await Promise.all(passes)).toEqual(['a', 'b', 'c', null]);
  expect(turnstile.isIdle).toBe(true);
});
