import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { eventually, type Handler, html, links, redirect, serve, temporaryFolder } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import {
  article,
  button,
  field,
  link,
  pageLink,
  shownId,
  showsStatus,
  showsTexts,
  treeLabels,
  useDashboard,
} from './browser.ts';

const PLUGIN = `export default {
  name: 'picky',
  version: '1',
  page({ url }) { if (url.endsWith('/broken')) throw new Error('No price'); },
};`;

const dashboard = useDashboard(() => {
  const plugin = join(temporaryFolder(), 'picky.mjs');
  writeFileSync(plugin, PLUGIN);
  return Promise.resolve({ GLEANER_PLUGINS: plugin, GLEANER_BROWSER_SLOTS: '1', GLEANER_BROWSER_AS_ROOT: 'true' });
});

test("machinery, a consent wall, a plug-in's failure and a duplicate are each told apart", async () => {
  const revision = '/index.php?title=Tides&oldid=7';
  const site = await serve({
    '/': links('/tides', '/tides-again', '/news', '/broken', revision),
    '/tides': article('Tides'),
    '/tides-again': article('Tides'),
    '/news':
      '<title>Before you continue</title><p>We use cookies to show you ads. Do you accept cookies?</p><button>Accept all</button>',
    '/broken': article('Broken'),
    [revision]: article('Tides of old'),
  });
  const { id } = await dashboard.crawl({ urls: [site.url] });
  const page = await dashboard.open(`#/crawls/${id}`);
  await showsTexts(page.locator('.outcomes strong'), ['ok', 'consent_required', 'auxiliary', 'plugin_error']);
  expect(await page.locator('.stat dd').nth(1).textContent()).toBe('3 (1 without content, 1 auxiliary, 1 failed)');
  await page.locator('.advice li', { hasText: '1 page only asked for consent' }).waitFor();
  await page.locator('.advice li', { hasText: '1 page made a plug-in fail' }).getByRole('link').click();
  await page.getByRole('treeitem', { name: 'broken plugin_error' }).click();
  await page.locator('.reader .notice', { hasText: /picky.*No price/ }).waitFor();

  await field(page, 'Filter by outcome').selectOption('Duplicates (1)');
  await showsTexts(treeLabels(page), [`127.0.0.1:${site.port}/`, 'tides-again']);
  await page.getByRole('treeitem', { name: 'tides-again duplicate' }).click();
  await page.getByText(`Same content as 127.0.0.1:${site.port}/tides`).waitFor();

  await link(page, 'Request').click();
  await page.getByText('Its plug-ins are picky@1.').waitFor();
  await link(page, 'Workers').click();
  await page.getByRole('cell', { name: 'picky@1' }).waitFor();
});

test('a product and its screenshot are asked for in the form, and shown with the page', async () => {
  const product = { '@type': 'Product', name: 'Anchor', offers: { price: '129.50', priceCurrency: 'EUR' } };
  const site = await serve({
    '/': article('Anchor', `<script type="application/ld+json">${JSON.stringify(product)}</script>`),
  });
  const page = await dashboard.open(`#/new?url=${site.url}`);
  await page.getByText('Fields and products').click();
  for (const extra of ['product', 'screenshot']) await field(page, extra).check();
  await button(page, 'Start crawl').click();
  const id = await shownId(page);
  for await (const _ of dashboard.client.watch(id));

  await page.goto(`${dashboard.url}/${pageLink(id, `${site.url}/`)}&view=fields`);
  await showsTexts(page.locator('.values dd'), ['Anchor', '129.5', 'EUR', 'not found', 'not found']);
  await link(page, 'Screenshot').click();
  const width = (): Promise<number> => page.evaluate('document.querySelector(".screenshot").naturalWidth');
  await eventually(async () => expect(await width()).toBeGreaterThan(0));
}, 120_000);

test('a reading of kept responses leads back to the site for what was not kept, and so does its schedule', async () => {
  const site = await serve(links('/a', '/b'));
  const kept = await dashboard.crawl({ urls: [site.url], exclude: ['/b'], keepResponses: true });
  const { id } = await dashboard.crawl({ urls: [site.url], from: kept.id });
  const page = await dashboard.open(`#/schedules/new?like=${id}`);
  expect(await field(page, 'Read again from').inputValue()).toBe('');

  await page.goto(`${dashboard.url}/#/crawls/${id}`);
  await page.getByText('1 page had no kept response').waitFor();
  await link(page, 'Run again on the site').click();
  await button(page, 'Start crawl').click();
  await page.getByText('Nothing needs attention').waitFor();
  expect((await dashboard.client.get(await shownId(page))).outcomes).toEqual({ ok: 3 });
});

test("a reading that the earlier crawl's limit cut short does not blame its own", async () => {
  const site = await serve(links('/a', '/b'));
  const kept = await dashboard.crawl({ urls: [site.url], limit: 2, keepResponses: true });
  const { id } = await dashboard.crawl({ urls: [site.url], from: kept.id });
  const page = await dashboard.open(`#/crawls/${id}`);
  expect(await page.locator('.advice p').textContent()).toBe("The earlier crawl's limit kept out at least 1 more.");
  await link(page, 'Run again on the site with page limit: 10,000').waitFor();
});

test('a refused login says so, and a run with the right password reads the site', async () => {
  const form = html(
    '<title>Log in</title><form method="post"><input name="user"><input type="password" name="word"><button>Log in</button></form>',
  );
  const logIn: Handler = async (request, response) => {
    if ((await text(request)) !== 'user=ada&word=right') return form(request, response);
    response.writeHead(303, { location: '/', 'set-cookie': 'session=1' }).end();
  };
  const home: Handler = (request, response) =>
    (request.headers.cookie === 'session=1' ? links('/logout') : redirect('/login'))(request, response);
  const site = await serve({ '/': home, '/login': logIn });
  const login = { url: `${site.url}/login`, username: 'ada', password: 'wrong' };
  const { id } = await dashboard.crawl({ urls: [site.url], login });
  const page = await dashboard.open(`#/crawls/${id}`);
  await page.getByRole('alert').getByText('The login failed').waitFor();
  await page.getByText('1 page still waited when the crawl failed').waitFor();

  await link(page, 'Run again').click();
  await page.getByText('Login and proxy').click();
  await field(page, 'Log in by a form').check();
  for (const [key, value] of Object.entries({ ...login, password: 'right' }))
    await page.locator(`[id="field-login.${key}"]`).fill(value);
  await button(page, 'Start crawl').click();
  await showsStatus(page, 'completed');
  expect((await dashboard.client.get(await shownId(page))).outcomes).toEqual({ ok: 1 });
});
