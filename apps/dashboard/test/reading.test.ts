import { eventually, links, prose, redirect, serve, status } from '@gleaner/testing';
import { describe, expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import { article, button, field, link, pageLink, showsTexts, treeLabels, useDashboard } from './browser.ts';
import { WAYS } from './ways.ts';

const dashboard = useDashboard();

const sections = (...names: string[]): string =>
  names
    .map(
      (name) => `<h2 id="s-${name}">About ${name}</h2>${[1, 2, 3, 4].map((n) => `<p>${prose(name + n)}</p>`).join('')}`,
    )
    .join('');

const isInSight = (element: Locator): Promise<void> =>
  eventually(async () => {
    const onTop = await element.evaluate((one) => {
      const { x, y, height } = one.getBoundingClientRect();
      return one.contains(one.ownerDocument.elementFromPoint(x + 5, y + height / 2));
    });
    expect(onTop).toBe(true);
  });

describe.each(WAYS)('$name', ({ options, press, fill, choose }) => {
  test('a link and a search hit lead to their heading, and the tab is named for the page', async () => {
    const site = await serve({
      '/': article('Start', '<p>Read <a href="/old#s-oats">about the oats</a> before you sow anything at all.</p>'),
      '/old': redirect('/crops'),
      '/crops': article(
        'Crops',
        `${sections('rye', 'wheat', 'oats')}<p>Go <a href="#s-rye">back up to rye</a> for more.</p>${sections('quinoa', 'peas')}`,
      ),
    });
    const { id } = await dashboard.crawl({ urls: [site.url], name: 'Farm' });
    const page = await dashboard.open(pageLink(id, `${site.url}/`), options);
    const heading = (name: string): Locator => page.getByRole('heading', { name: `About ${name}` });
    await page.locator('article a[href^="#/"]').waitFor();
    await press(link(page, 'about the oats'));
    await isInSight(heading('oats'));
    expect(await page.title()).toBe('Crops · Farm · Gleaner');
    for (const _ of ['once', 'again']) {
      await press(link(page, 'back up to rye'));
      await isInSight(heading('rye'));
    }

    await press(link(page, 'Search'));
    await fill(field(page, 'Search the text of the pages'), 'quinoa');
    await press(button(page, 'Search'));
    await press(page.locator('.hit', { hasText: 'About quinoa' }));
    await isInSight(heading('quinoa'));
  });

  test('a removed page shows its last text, also if the run before could not read it', async () => {
    const site = await serve({
      '/': links('/old', '/a', '/b'),
      '/a': links(),
      '/b': links(),
      '/old': article('Old prices'),
    });
    const first = await dashboard.crawl({ urls: [site.url] });
    site.routes['/old'] = status(403);
    const second = await dashboard.crawl({ urls: [site.url], baseline: first.id });
    delete site.routes['/old'];
    const { id } = await dashboard.crawl({ urls: [site.url], baseline: second.id });
    const page = await dashboard.open(`#/crawls/${id}/changes`, options);
    await press(page.getByRole('treeitem', { name: 'old removed' }));
    expect(await page.getByRole('article').textContent()).toContain(prose('Old prices'));
  });

  test('pages are filtered by not being ok and by their titles', async () => {
    const site = await serve({
      '/': links('/1', '/2', '/3', '/4'),
      '/1': article('Tide tables'),
      '/2': links(),
      '/3': redirect('/2'),
    });
    const { id } = await dashboard.crawl({ urls: [site.url] });
    const page = await dashboard.open(`#/crawls/${id}/pages`, options);
    const root = `127.0.0.1:${site.port}/`;
    await fill(field(page, 'Filter by URL or title'), 'TIDE tab');
    await showsTexts(treeLabels(page), [root, '1']);
    expect(await page.locator('.page-title').allTextContents()).toEqual(['Tide tables']);
    await fill(field(page, 'Filter by URL or title'), '');
    await choose(field(page, 'Filter by outcome'), 'Not ok (2)');
    await showsTexts(treeLabels(page), [root, '3', '4']);
  });

  test('going back from a page finds the tree at the same place, with the focus', async () => {
    const site = await serve(links());
    site.routes['/'] = links(...Array.from({ length: 60 }, (_, index) => `/p${index}`));
    const { id } = await dashboard.crawl({ urls: [site.url] });
    const page = await dashboard.open(`#/crawls/${id}/pages`, options);
    const [tree, row] = [page.getByRole('tree'), page.getByRole('treeitem', { name: 'p50', exact: true })];
    await tree.press('End');
    await row.scrollIntoViewIfNeeded();
    const top = await tree.evaluate((one) => one.scrollTop);
    expect(top).toBeGreaterThan(500);

    const waysBack = [() => page.goBack(), ...(options.isMobile ? [() => press(link(page, 'All pages'))] : [])];
    for (const goBack of waysBack) {
      await press(row);
      await isInSight(page.getByRole('heading', { name: 'Page /p50', level: 2 }));
      await goBack();
      await tree.and(page.locator(':focus')).waitFor();
      await isInSight(row);
      expect(await tree.evaluate((one) => one.scrollTop)).toBe(top);
      expect(await tree.getAttribute('aria-activedescendant')).toBe(await row.getAttribute('id'));
    }
  });

  test('an export is named for its crawl', async () => {
    const site = await serve({ '/': links() });
    const { id, createdAt } = await dashboard.crawl({ urls: [site.url], name: '../Café "docs" 2.0' });
    const page = await dashboard.open(`#/crawls/${id}`, options);
    await press(button(page, 'Export'));
    const [download] = await Promise.all([page.waitForEvent('download'), press(link(page, /^CSV/))]);
    expect(download.suggestedFilename()).toBe(`Café-docs-2.0-${createdAt.slice(0, 10)}.csv`);
  });
});

test('rows of the tree open in tabs of their own, by mouse and by keyboard', async () => {
  const site = await serve({ '/': links('/a'), '/a': article('Anchors') });
  const { id } = await dashboard.crawl({ urls: [site.url], name: 'Harbour' });
  const page = await dashboard.open(`#/crawls/${id}/pages`);
  const titleAfter = async (act: () => Promise<void>): Promise<string> => {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), act()]);
    await tab.getByRole('article').waitFor();
    return tab.title();
  };
  const row = page.getByRole('treeitem', { name: 'a', exact: true });
  expect(await titleAfter(() => row.click({ modifiers: ['ControlOrMeta'] }))).toBe('Anchors · Harbour · Gleaner');
  expect(await titleAfter(() => page.getByRole('tree').press('Control+Enter'))).toBe('Page / · Harbour · Gleaner');
  expect(await page.title()).toBe('Pages · Harbour · Gleaner');
});
