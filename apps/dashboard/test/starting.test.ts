import { links, serve } from '@gleaner/testing';
import { describe, expect, test } from '@jest/globals';
import { article, button, field, link, shownId, showsStatus, showsTexts, useDashboard } from './browser.ts';
import { WAYS } from './ways.ts';

const dashboard = useDashboard();

describe.each(WAYS)('$name', ({ options, press, fill }) => {
  test('a text that is no URL is refused beside its field, and each error goes once it is corrected', async () => {
    const before = await dashboard.client.list();
    const page = await dashboard.open('', options);
    await fill(field(page, 'Address of the site'), 'not a url');
    await press(button(page, 'Crawl'));
    await showsTexts(page.locator('[aria-invalid=true] + .error'), [
      'The text is not a URL such as https://example.com/docs.',
    ]);
    await fill(field(page, 'Address of the site'), 'htp://127.0.0.1');
    await showsTexts(page.locator('.error'), []);

    await press(link(page, 'Options'));
    await fill(field(page, 'Page limit'), 'many');
    await press(button(page, 'Start crawl'));
    await page.locator('#notes-urls .error', { hasText: 'Only http and https URLs' }).waitFor();
    await fill(field(page, 'Start URLs'), 'http://127.0.0.1:9/');
    await showsTexts(page.locator('.error'), ['Must be a number without separators, such as 10000 or 0.5']);
    await fill(field(page, 'Page limit'), '5');
    await showsTexts(page.locator('.error'), []);
    expect((await dashboard.client.list()).crawls).toHaveLength(before.crawls.length);
  });

  test('starting again after a lost reply makes one crawl, and Back finds the form as it was', async () => {
    const site = await serve({ '/': links() });
    const page = await dashboard.open('#/new', options);
    const loseReply = { times: 1 };
    await page.route('**/api/v1/crawls', (route) => route.fetch().then(() => route.abort()), loseReply);
    await fill(field(page, 'Start URLs'), site.url);
    await fill(field(page, 'Page limit'), '7');
    await press(button(page, 'Start crawl'));
    await page.getByRole('alert').getByText('No reply came').waitFor();
    await press(button(page, 'Start crawl'));
    const id = await shownId(page);
    expect((await dashboard.client.list({ host: `127.0.0.1:${site.port}` })).crawls).toMatchObject([{ id }]);

    await page.goBack();
    expect([await field(page, 'Start URLs').inputValue(), await field(page, 'Page limit').inputValue()]).toEqual([
      site.url,
      '7',
    ]);
    await press(link(page, 'Crawls'));
    await press(link(page, 'New crawl'));
    expect(await field(page, 'Start URLs').inputValue()).toBe('');
  });

  test('"Run again" sends the same request, with the crawl as its baseline', async () => {
    const site = await serve({ '/': links() });
    const request = { urls: [`${site.url}/`], limit: 9, name: 'Again', tags: ['a'], speed: 'fast' as const };
    const { id } = await dashboard.crawl(request);
    const page = await dashboard.open(`#/crawls/${id}`, options);
    await press(link(page, 'Run again'));
    const [sent] = await Promise.all([page.waitForRequest('**/api/v1/crawls'), press(button(page, 'Start crawl'))]);
    expect(sent.postDataJSON()).toEqual({ ...request, baseline: id });
  });

  test("a step's reply is there on coming back", async () => {
    const site = await serve({ '/': article('Tides') });
    const page = await dashboard.open('#/new/web_crawl', options);
    await fill(field(page, 'Records'), JSON.stringify([{ url: site.url }]));
    await press(button(page, 'Run step'));
    await page.locator('.reply', { hasText: 'Tides' }).waitFor();
    await press(link(page, 'Workers'));
    await page.reload();
    await press(link(page, 'New crawl'));
    await press(link(page, /^Web Crawl/i));
    expect(await page.locator('.reply .source').textContent()).toContain('Tides');
  });

  test('a preview shows what would be left out, and its button takes that in', async () => {
    const site = await serve(links('/docs/a', '/blog/1', '/blog/2'));
    const page = await dashboard.open(`#/new?url=${site.url}/docs/`, options);
    await press(button(page, 'Preview'));
    await page.getByText("It is outside the start URL's folder.").waitFor();
    await press(button(page, 'Set scope: host'));
    await press(button(page, 'Start crawl'));
    await showsStatus(page, 'completed');
    expect((await dashboard.client.get(await shownId(page))).counts.total).toBe(4);
  });
});

test("a browser's cookie file reaches the site, and neither it nor a password is shown", async () => {
  const site = await serve({ '/': links() });
  const page = await dashboard.open(`#/new?url=${site.url}`);
  await page.getByText('Login and proxy').click();
  const buffer = Buffer.from('127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\thunter2\n');
  await field(page, "A browser's cookie file").setInputFiles({ name: 'cookies.txt', mimeType: 'text/plain', buffer });
  await field(page, 'Log in by a form').check();
  await field(page, 'Password').fill('hunter2');
  await page.locator('.source', { hasText: /"password": "…"[^]*"cookieFile": "…"/ }).waitFor({ state: 'attached' });
  expect(await field(page, 'Password').getAttribute('type')).toBe('password');
  await field(page, 'Log in by a form').uncheck();
  await button(page, 'Start crawl').click();
  await showsStatus(page, 'completed');
  expect(site.requests.find(({ path }) => path === '/')!.headers.cookie).toBe('session=hunter2');
});

test('"Read again" takes fields from the kept responses, and asks the site nothing', async () => {
  const site = await serve({
    '/': article('Clock', '<p class="price">32 crowns</p><a href="https://tides.test/">Tides</a>'),
  });
  const { id } = await dashboard.crawl({ urls: [site.url], keepResponses: true });
  const asked = site.requests.length;
  const page = await dashboard.open(`#/crawls/${id}`);
  await link(page, 'Read again').click();
  await page.getByText('Fields and products').click();
  await field(page, 'Fields').fill('price: .price\nbrand: .brand\nlinks[]: a@href');
  await button(page, 'Start crawl').click();
  await link(page, 'kept responses').waitFor();
  await link(page, 'Pages 1').click();
  await page.getByRole('treeitem').click();
  await link(page, 'Fields').click();
  await showsTexts(page.locator('.values :is(dt, dd)'), [
    'price',
    '32 crowns',
    'brand',
    'not found',
    'links',
    '[\n  "https://tides.test/"\n]',
  ]);
  expect(site.requests).toHaveLength(asked);
});
