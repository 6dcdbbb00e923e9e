import { cleanUp, eventually, failingRoutes, flatSite, serve, SITE_FAILURES } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { User } from '../user.ts';
import { startFleet } from './fleet.ts';
import { receive } from './receiver.ts';

afterEach(cleanUp);

test("a schedule's webhook hears of no change while the site fails, and of each once they are accepted", async () => {
  const [fleet, site, receiver] = await Promise.all([startFleet(), serve(flatSite(6)), receive()]);
  const request = {
    urls: [site.url],
    speed: { rate: 1000 },
    sitemaps: false,
    retry: { maxAttempts: 1 },
    webhook: { url: receiver.url },
  };
  const path = `/api/v1/schedules/${(await fleet.call('/api/v1/schedules', { cron: '0 0 1 1 *', request })).json.id}`;
  let runs = 0;
  const run = async () => {
    await fleet.call(`${path}/run`, {});
    return (await receiver.completed(++runs)).at(-1)!.body.data.crawl;
  };
  const changes = () => receiver.accepted().filter(({ body }) => body.data.change ?? body.data.page?.change);

  await run();
  for (const failure of Object.values(SITE_FAILURES)) {
    site.routes = failingRoutes(Object.keys(flatSite(6)), failure);
    const { held } = await run();
    expect(held.reason).toMatch(/^6 of 6 known pages/);
    expect((await fleet.call(path)).json.lastRun.crawl.held).toEqual(held);
  }
  site.routes = {};
  const { id } = await run();
  expect(changes()).toEqual([]);

  expect((await new User().run('accept', id, '--server', fleet.url)).stdout).toContain('6 removed');
  await eventually(() => expect(changes().filter(({ body }) => body.type === 'crawl.change')).toHaveLength(6));
});
