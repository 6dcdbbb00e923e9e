import { buildDocx, file, links, prose, serve } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import axe from 'axe-core';
import { button, field, link, pageLink, PHONE, showsTexts, treeLabels, useDashboard } from './browser.ts';

const dashboard = useDashboard();

test('a long tree draws only the rows in sight, and the keyboard reaches all of them', async () => {
  const paths = Array.from({ length: 300 }, (_, index) => `/items/${index + 1}`);
  const site = await serve(links());
  site.routes['/'] = links(...paths, '/caf%C3%A9');
  const { id } = await dashboard.crawl({ urls: [site.url], sitemaps: false });
  const root = `127.0.0.1:${site.port}/`;
  const page = await dashboard.open(`#/crawls/${id}/pages`);
  await showsTexts(treeLabels(page), [root, 'items/', 'café']);

  await field(page, 'Filter by outcome').focus();
  for (const key of ['Tab', 'ArrowDown', 'ArrowRight', 'End', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('heading', { name: 'Page /items/300', level: 2 }).waitFor();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(60);

  await page.reload();
  const [row, tree] = [
    await page.getByRole('treeitem', { selected: true }).boundingBox(),
    await page.getByRole('tree').boundingBox(),
  ];
  expect(row!.y + row!.height).toBeLessThanOrEqual(tree!.y + tree!.height + 1);
  await page.getByRole('tree').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await showsTexts(treeLabels(page), [root, 'items/', 'café']);

  await field(page, 'Filter by URL or title').pressSequentially('CAFÉ');
  await showsTexts(treeLabels(page), [root, 'café']);
  await page.reload();
  await showsTexts(treeLabels(page), [root, 'café']);
});

test.each([
  ['in light on a desktop', { colorScheme: 'light' }],
  ['in dark on a phone', { colorScheme: 'dark', ...PHONE }],
] as const)(
  'every view fits the screen and passes the accessibility checks %s',
  async (_, options) => {
    const long = `/${'long'.repeat(40)}`;
    const site = await serve({
      '/': links(long, '/gone', `/no${long}`),
      [long]: links(),
      '/a.docx': file(Buffer.from(buildDocx([prose('a')])), 'application/octet-stream'),
    });
    const baseline = await dashboard.crawl({ urls: [site.url + long] });
    const name = 'N'.repeat(200);
    const request = {
      urls: [site.url, `${site.url}/a.docx`],
      name,
      tags: ['t'.repeat(100)],
      exclude: ['/no'],
      fields: { [name.slice(0, 64)]: 'h1' },
      files: { folder: name },
    };
    const { id } = await dashboard.crawl({ ...request, baseline: baseline.id });
    const schedule = await dashboard.schedule({ name, cron: '0 3 * * *', request });
    const views = {
      '#/crawls': '.row',
      [`#/crawls/${id}`]: '.chart',
      [`#/crawls/${id}/pages`]: '.tree',
      [pageLink(id, site.url + long)]: 'article',
      [`#/crawls/${id}/changes?url=${site.url}/`]: '.diff',
      [`${pageLink(id, site.url + long)}&view=fields`]: '.values',
      [`#/crawls/${id}/search?q=page`]: '.hit',
      [`#/crawls/${id}/left-out?url=${site.url}/no${long}`]: '.why + .columns',
      '#/schedules': '.row',
      [`#/schedules/${schedule.id}`]: 'summary',
      '#/documents': '.folder',
      [`#/documents/${name}`]: '.version',
      '#/workers': 'table',
      [`#/schedules/new?like=${id}`]: '#field-cron',
      '#/new/web_page_extractor': '#field-data',
    };

    const page = await dashboard.open('', { ...options, reducedMotion: 'reduce' });
    await page.evaluate(axe.source);
    for (const [view, ready] of Object.entries(views)) {
      await page.goto(`${dashboard.url}/${view}`);
      await page.locator(ready).first().waitFor();
      await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
      const { violations } = await page.evaluate<axe.AxeResults>(
        'axe.run({ preload: false, resultTypes: ["violations"] })',
      );
      const faults = violations.map((fault) => `${fault.id}: ${fault.nodes[0]!.html}`);
      // A list hides what sticks out of it, so its rows are measured too.
      const width = await page.evaluate(
        `Math.max(document.documentElement.scrollWidth, ...[...document.querySelectorAll('.row *')].map((one) => one.getBoundingClientRect().right))`,
      );
      expect({ view, faults, width }).toEqual({ view, faults: [], width: page.viewportSize()!.width });
    }
  },
  240_000,
);

test('a phone shows the tree or the page, with a way back', async () => {
  const site = await serve({ '/': links('/a'), '/a': links() });
  const { id } = await dashboard.crawl({ urls: [site.url] });
  const page = await dashboard.open(`#/crawls/${id}/pages`, PHONE);
  await page.getByRole('treeitem', { name: 'a', exact: true }).tap();
  await page.getByRole('article').waitFor();
  expect(await page.getByRole('tree').isVisible()).toBe(false);
  await link(page, 'All pages').tap();
  await page.getByRole('tree').waitFor();
});

test("the theme is the system's until the other is chosen, and the choice is kept", async () => {
  const page = await dashboard.open('', { colorScheme: 'dark' });
  const background = (): Promise<string> => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
  const dark = await background();
  await button(page, 'Switch between light and dark').click();
  await page.reload();
  expect(await background()).not.toBe(dark);
  await button(page, 'Switch between light and dark').click();
  expect(await background()).toBe(dark);
});
