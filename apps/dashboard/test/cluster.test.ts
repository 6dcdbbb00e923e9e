import { hostname } from 'node:os';
import { links, sequence, serve, startRedisCluster, status } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import { button, field, link, shownId, showsStatus, useDashboard } from './browser.ts';

const dashboard = useDashboard(async () => ({ GLEANER_REDIS_URL: (await startRedisCluster()).url }));

test('on Redis Cluster a crawl is started, read and deleted, and its worker is shown', async () => {
  const site = await serve({ '/': links('/install'), '/install': links() });
  const page = await dashboard.open();
  await field(page, 'Address of the site').fill(site.url);
  await page.keyboard.press('Enter');
  await showsStatus(page, 'completed');
  await link(page, 'Pages 2').click();
  await page.getByRole('treeitem', { name: 'install' }).click();
  await page.getByRole('heading', { name: 'Page /install', level: 2 }).waitFor();

  await button(page, 'Delete').click();
  await button(page, 'Delete the crawl').click();
  await page.getByText('No crawls yet').waitFor();
  await link(page, 'Workers').click();
  expect(await page.getByRole('table').textContent()).toContain(hostname());
});

test('on Redis Cluster a schedule is made and ticks', async () => {
  const site = await serve({ '/': links() });
  const page = await dashboard.open('#/schedules/new');
  await field(page, 'Start URLs').fill(site.url);
  await field(page, 'Cron').fill('*/2 * * * * *');
  await button(page, 'Save schedule').click();
  const id = await shownId(page);
  await link(page, /1 page.* completed/)
    .first()
    .waitFor();
  await button(page, 'Pause').click();
  await showsStatus(page, 'paused');
  const schedule = await page.request.get(`${dashboard.url}/api/v1/schedules/${id}`);
  expect(await schedule.json()).toMatchObject({ status: 'paused', nextRunAt: null });
});

test("on Redis Cluster Bull Board shows a failed page and Redis's figures, and its Retry reopens the page", async () => {
  const site = await serve({ '/': sequence(status(500), links()) });
  const { id } = await dashboard.crawl({ urls: [site.url], sitemaps: false, retry: { maxAttempts: 1 } });
  const page = await dashboard.open('/queues/queue/pages?status=failed');
  await page.getByText(site.url).first().waitFor();
  const stats = await page.request.get(`${dashboard.url}/queues/api/redis/stats`);
  expect(await stats.json()).toMatchObject({ mode: 'cluster' });

  await button(page, 'Retry all').click();
  await button(page, 'Confirm').click();
  await page.goto(`${dashboard.url}/#/crawls/${id}`);
  await page.getByRole('img', { name: 'Pages that are ok: 100%' }).waitFor();
});
