import { setTimeout as sleep } from 'node:timers/promises';
import { workedMs } from '@gleaner/schema';
import { eventually, file, links, prose, serve, status } from '@gleaner/testing';
import { describe, expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { duration } from '../src/ui/format.ts';
import { button, field, link, showsStatus, showsTexts, useDashboard } from './browser.ts';
import { WAYS } from './ways.ts';

const dashboard = useDashboard();

const stat = (page: Page, label: string): Locator =>
  page.locator('.stat', { has: page.getByText(label, { exact: true }) }).locator('dd');
const numbered = (count: number): string[] => Array.from({ length: count }, (_, index) => `/${index}`);

describe.each(WAYS)('$name', ({ name, options, press, pressTwice, fill }) => {
  test('a double press pauses, idle time is not counted, and a cancelled crawl says how many were read', async () => {
    const site = await serve(links(...numbered(59)));
    site.routes['/robots.txt'] = file('User-agent: *\nCrawl-delay: 2', 'text/plain');
    const { id } = await dashboard.client.submit({ urls: [site.url], sitemaps: false });
    const page = await dashboard.open(`#/crawls/${id}`, options);
    await stat(page, 'Read').getByText('of 60').waitFor();
    await pressTwice(button(page, 'Pause'));
    await page.locator('[aria-disabled=false]', { hasText: 'Resume' }).waitFor();
    const paused = await dashboard.client.get(id);
    expect(paused.status).toBe('paused');
    const worked = Date.parse(paused.pausedAt!) - Date.parse(paused.createdAt);

    await press(button(page, 'Cancel'));
    await press(button(page, 'Cancel the crawl'));
    await showsStatus(page, 'cancelled');
    const cancelled = await dashboard.client.get(id);
    expect(workedMs(cancelled, Date.now())).toBe(worked);
    await showsTexts(stat(page, 'Time at work').locator('strong'), [duration(worked)]);
    await showsTexts(stat(page, 'Read'), [`${cancelled.outcomes.ok} of 60 pages`]);

    await sleep(300);
    await press(page.getByRole('button', { name: /^Retry/ }));
    await showsStatus(page, 'running');
    const retried = await dashboard.client.cancel(id);
    expect(retried.idleMs).toBeGreaterThanOrEqual(cancelled.idleMs + 300);
  });

  test('a crawl that read nothing offers no empty zip, and does not claim that nothing changed', async () => {
    const site = await serve({ '/': links() });
    const baseline = await dashboard.crawl({ urls: [site.url] });
    site.routes['/'] = status(403);
    const { id } = await dashboard.crawl({ urls: [site.url], baseline: baseline.id });
    const page = await dashboard.open(`#/crawls/${id}`, options);
    const downloads: unknown[] = [];
    page.on('download', (download) => downloads.push(download));
    await showsStatus(page, 'nothing read');
    await press(button(page, 'Export'));
    await press(link(page, /^Markdown files/));
    await page.getByRole('alert').getByText('this export would be empty').waitFor();

    await press(link(page, 'Changes'));
    await page.getByText('Nothing could be compared').waitFor();
    await press(link(page, 'Crawls'));
    await page.locator(`.row[href$="${id}"]`, { hasText: 'nothing compared' }).waitFor();
    expect(downloads).toEqual([]);
  });

  test('the overview says what kept pages out, and why one URL is missing, and leads to a run that takes them', async () => {
    const site = await serve(links(...numbered(5), '/private'));
    const { id } = await dashboard.crawl({ urls: [site.url], limit: 3, exclude: ['/private'] });
    const page = await dashboard.open(`#/crawls/${id}`, options);
    await showsTexts(page.locator('.advice p'), ['The limit of 3 pages kept out at least 3 more.']);
    await press(link(page, 'Find out why a page is missing'));
    await fill(field(page, 'URL of a missing page'), `${site.url}/private`);
    await press(button(page, 'Explain'));
    await page.getByRole('status').getByText('the filters do not let it through').waitFor();

    await press(link(page, 'Run again with page limit: 6'));
    await press(button(page, 'Start crawl'));
    await page.getByText('Nothing needs attention').waitFor();
    expect(await stat(page, 'Read').textContent()).toBe('6 of 6 pages');
  });

  test('held changes can be looked at, and accepted', async () => {
    const site = await serve(links());
    site.routes['/'] = links(...numbered(6));
    const baseline = await dashboard.crawl({ urls: [site.url] });
    for (const path of numbered(6)) site.routes[path] = status(404);
    const { id } = await dashboard.crawl({ urls: [site.url], baseline: baseline.id });
    const page = await dashboard.open(`#/crawls/${id}`, options);
    await press(link(page, 'See what is held'));
    await press(page.getByRole('treeitem', { name: '2 removed (held)' }));
    await page.getByRole('article').getByText(prose('Page /2')).waitFor();
    await press(button(page, 'Accept 6 held changes'));
    await press(button(page, 'Accept the changes'));
    await showsStatus(page, 'completed');
    expect(await dashboard.client.get(id)).toMatchObject({ held: null, changes: { removed: 6 } });
  });

  test('crawls are found by name and by tag, and Back returns to the same row of a long list', async () => {
    const tag = name.replaceAll(' ', '-');
    const submit = (index: number) =>
      dashboard.client.submit({ urls: ['no URL'], name: `Site ${index}.`, tags: [tag] });
    const { id } = await submit(0);
    for (let index = 1; index < 15; index++) await submit(index);
    const page = await dashboard.open(`#/crawls/${id}`, options);
    await press(link(page, tag));
    const row = link(page, /^Site 1\./);
    await row.scrollIntoViewIfNeeded();
    await press(row);
    await page.getByRole('heading', { name: 'Site 1.' }).waitFor();

    await page.goBack();
    await row.and(page.locator(':focus')).waitFor();
    await eventually(async () => expect((await row.boundingBox())!.y).toBeLessThan(page.viewportSize()!.height));
    expect(await page.evaluate('scrollY')).toBeGreaterThan(300);
    await fill(field(page, 'Filter by name'), 'site 12');
    await showsTexts(page.locator('.row strong'), ['Site 12.']);
  });
});
