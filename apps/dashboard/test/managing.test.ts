import { readFileSync } from 'node:fs';
import { buildDocx, file, links, prose, serve, temporaryFolder } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import { button, field, link, shownId, showsStatus, showsTexts, startServer, useDashboard } from './browser.ts';

const dashboard = useDashboard();

test("a step's form offers only the fields that apply, and its reply outlasts a reload", async () => {
  const site = await serve({ '/': links('/a'), '/a': links() });
  const page = await dashboard.open('#/new');
  await link(page, 'Web Page Extractor').click();
  await field(page, 'URLs').fill(site.url);
  expect(await field(page, 'Depth of Crawling').count()).toBe(0);
  await field(page, 'Follow Links').check();
  await field(page, 'Depth of Crawling').fill('11');
  await field(page, 'Response Key').fill('found');
  await button(page, 'Run step').click();
  await page.locator('.error', { hasText: 'from 0 to 10' }).waitFor();

  await field(page, 'Depth of Crawling').fill('1');
  await button(page, 'Run step').click();
  await page.waitForURL(/run=/);
  await page.reload();
  const reply = JSON.parse((await page.locator('.reply .source').textContent())!);
  expect(reply.data.found.pages).toMatchObject([{ url: `${site.url}/` }, { url: `${site.url}/a` }]);
});

test("a step's records keep every digit of their numbers", async () => {
  const site = await serve({ '/': links() });
  const page = await dashboard.open('#/new/web_crawl');
  await field(page, 'Records').fill('[{');
  await button(page, 'Run step').click();
  await page.locator('.error', { hasText: 'Must be JSON' }).waitFor();
  await field(page, 'Records').fill(`[{"id": 9007199254740993, "url": "${site.url}"}]`);
  await button(page, 'Run step').click();
  expect(await page.locator('.reply .source').textContent()).toMatch(/"id": 9007199254740993,[^]*"outcome": "ok"/);
});

test('a schedule is made, run, edited without losing its secrets, paused and deleted', async () => {
  const site = await serve({ '/': links(), '/?edited': links() });
  const page = await dashboard.open('#/schedules');
  await link(page, 'New schedule').click();
  await field(page, 'Start URLs').fill(site.url);
  await page.getByText('Login and proxy').click();
  await field(page, 'Cookies').fill('session=abc');
  await field(page, 'Cron').fill('now and then');
  await button(page, 'Save schedule').click();
  await page.locator('#field-cron[aria-invalid=true]').fill('30 4 1 1 *');
  await page.getByText(/At 04:30.*January/).waitFor();
  await button(page, 'Save schedule').click();
  await shownId(page);

  await link(page, 'Edit').click();
  await field(page, 'Name').fill('New year');
  await field(page, 'Start URLs').fill(`${site.url}?edited`);
  await button(page, 'Save schedule').click();
  await page.getByRole('heading', { name: 'New year' }).waitFor();
  await button(page, 'Run now').click();
  await link(page, /1 page read completed/).waitFor();
  expect(site.requests.find(({ path }) => path.includes('edited'))!.headers.cookie).toBe('session=abc');

  await link(page, 'Edit').click();
  await page.getByLabel('Remove the cookies').check();
  await button(page, 'Save schedule').click();
  await page.getByRole('heading', { name: 'Each run' }).waitFor();
  expect(await page.getByText('kept but not shown').count()).toBe(0);

  await button(page, 'Pause').click();
  await showsStatus(page, 'paused');
  await link(page, 'Schedules').click();
  await link(page, /New year.*paused/).click();
  await button(page, 'Delete').click();
  await button(page, 'Delete the schedule').click();
  await page.getByText('No schedules yet').waitFor();
});

test('a kept document is listed by folder, downloads byte for byte, and can be deleted', async () => {
  const docx = Buffer.from(buildDocx([prose('minutes')]));
  const site = await serve({ '/': links('/minutes.docx'), '/minutes.docx': file(docx, 'application/octet-stream') });
  await dashboard.crawl({ urls: [site.url], files: { folder: 'case 17/été?' } });
  const page = await dashboard.open('#/documents');
  await link(page, 'case 17/été?').click();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'minutes.docx').click()]);
  expect(readFileSync(await download.path()).equals(docx)).toBe(true);

  await button(page, 'Delete minutes.docx').click();
  await button(page, 'Delete the file').click();
  await page.getByText('This folder is empty').waitFor();
});

test('the workers are listed, and the links to Bull Board and the reference lead there', async () => {
  const [{ pid, slots }] = (await dashboard.client.workers()) as [{ pid: number; slots: number }];
  const page = await dashboard.open('#/workers');
  await page.getByRole('row', { name: new RegExp(`pid ${pid} \\d+ of ${slots}`) }).waitFor();
  for (const name of ['Queues', 'API']) {
    const response = await fetch(await link(page, name).evaluate((anchor) => anchor.href));
    expect([response.status, response.headers.get('content-type')]).toEqual([200, expect.stringContaining('html')]);
  }
});

test('behind API keys it needs one, works with one, and rides out a restart of the server', async () => {
  const key = 'a-key-that-is-long-enough-for-a-test';
  const env = { GLEANER_API_KEYS: key, GLEANER_DATA_DIR: temporaryFolder() };
  const server = await startServer(env, 'api');
  for (const path of ['/', '/dashboard/main.js']) expect((await fetch(server.url + path)).status).toBe(401);

  const site = await serve({ '/': links() });
  const page = await dashboard.open(server.url, { httpCredentials: { username: 'me', password: key } });
  await field(page, 'Address of the site').fill(site.url);
  await button(page, 'Crawl').click();
  await page.getByText('No worker is running').waitFor();

  await server.child.stop();
  await page.getByText('The server does not answer').waitFor();
  await startServer({ ...env, GLEANER_PORT: new URL(server.url).port });
  await showsStatus(page, 'completed');
  await showsTexts(page.getByRole('alert'), []);

  await button(page, 'Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, /^CSV/).click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(site.url);
});

test('the page may load nothing from outside and run no inline script, and is not sent twice', async () => {
  const { headers } = await fetch(dashboard.url);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|https?:|data:/);
  expect((await fetch(dashboard.url, { headers: { 'if-none-match': headers.get('etag')! } })).status).toBe(304);
});
