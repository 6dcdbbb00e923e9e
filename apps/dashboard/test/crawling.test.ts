import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { file, links, prose, sequence, serve, status } from '@gleaner/testing';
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

const dashboard = useDashboard();

test('a newcomer types an address, watches the crawl end and reads a page', async () => {
  const table = '<table><tr><th>Flag</th><th>Does</th></tr><tr><td>-q</td><td>less<br>noise</td></tr></table>';
  const site = await serve({
    '/': links('/install'),
    '/install': article('Install', `<pre>make all</pre>${table}<p>Then go back to <a href="/">the start</a>.</p>`),
  });
  const page = await dashboard.open();
  await page.getByText('No crawls yet').waitFor();
  await field(page, 'Address of the site').fill(site.url);
  await page.keyboard.press('Enter');
  await showsStatus(page, 'completed');
  await page.getByRole('img', { name: 'Pages that are ok: 100%' }).waitFor();

  await link(page, 'Pages 2').click();
  await page.getByRole('treeitem', { name: 'install' }).click();
  const text = page.getByRole('article');
  await showsTexts(text.locator('pre'), ['make all\n']);
  expect(await text.getByRole('cell').allInnerTexts()).toEqual(['-q', 'less\nnoise']);

  await link(page, 'Source').click();
  await page.reload();
  expect(await page.locator('.source').textContent()).toContain('```\nmake all\n```');

  await link(page, 'Rendered').click();
  await link(page, 'the start').click();
  await page.getByRole('heading', { name: 'Page /', level: 2 }).waitFor();
});

test('the form puts each error beside its field, and submits what was chosen', async () => {
  const site = await serve({ '/': links('/a', '/skip'), '/a': links() });
  const page = await dashboard.open('#/new');
  await button(page, 'Start crawl').click();
  await showsTexts(page.locator('.error'), ['Is required']);

  await field(page, 'Start URLs').fill(` ${site.url} \n\n`);
  await field(page, 'Speed').selectOption('custom');
  await field(page, 'Rate').fill('50');
  await page.getByText('Which pages').click();
  await field(page, 'Exclude').first().fill('/skip');
  await page.getByText('Login and proxy').click();
  await field(page, 'Headers').fill('X-Team: red');
  await page.getByText('Limits and retries').click();
  await field(page, 'Max attempts').fill('0');
  await page.getByText('Limits and retries').click();
  await button(page, 'Start crawl').click();

  const wrong = page.locator(':focus[aria-invalid=true]');
  const notes = page.locator(`[id="${await wrong.getAttribute('aria-describedby')}"]`);
  expect(await notes.innerText()).toContain('Must be a whole number from 1 to 100');
  await wrong.fill('2');
  await button(page, 'Start crawl').click();
  await showsStatus(page, 'completed');

  const { options, outcomes } = await dashboard.client.get(await shownId(page));
  expect(options).toMatchObject({ speed: { rate: 50, concurrency: 3 }, exclude: ['/skip'], retry: { maxAttempts: 2 } });
  expect(outcomes).toEqual({ ok: 2 });
  expect(site.requests.at(-1)!.headers['x-team']).toBe('red');
});

test('a live crawl shows why its host waits, and can be paused, resumed, cancelled and deleted', async () => {
  const site = await serve(links(...Array.from({ length: 99 }, (_, index) => `/${index}`)));
  site.routes['/robots.txt'] = file('User-agent: *\nCrawl-delay: 1', 'text/plain');
  const { id } = await dashboard.client.submit({ urls: [site.url], sitemaps: false });
  const page = await dashboard.open(`#/crawls/${id}`);
  const done = async (): Promise<number> => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));

  await page.getByRole('row', { name: /127\.0\.0\.1.*Crawl-delay/ }).waitFor();
  await page.locator(`[role=progressbar]:not([aria-valuenow="${await done()}"])`).waitFor();
  await page.getByRole('img', { name: /^Pages a second over .*, at most (?!0$)/ }).waitFor();

  await button(page, 'Pause').click();
  await showsStatus(page, 'paused');
  await page.getByText('The crawl to be resumed').waitFor();
  await button(page, 'Resume').click();
  await showsStatus(page, 'running');

  await button(page, 'Cancel').click();
  await page.keyboard.press('Enter');
  expect((await dashboard.client.get(id)).status).toBe('running');
  await button(page, 'Cancel').click();
  await button(page, 'Cancel the crawl').click();
  await showsStatus(page, 'cancelled');
  expect(await done()).toBeLessThan(100);

  await button(page, 'Delete').click();
  await button(page, 'Delete the crawl').click();
  await page.getByRole('heading', { name: 'Crawls', exact: true }).waitFor();
  await page.goBack();
  await page.getByText('This could not be loaded').waitFor();
  await expect(dashboard.client.get(id)).rejects.toMatchObject({ code: 'not_found' });
});

test('a failed page is found by its outcome, and is read in place after a retry', async () => {
  const site = await serve({
    '/': links('/flaky', '/fine'),
    '/fine': links(),
    '/flaky': sequence(status(403), links()),
  });
  const { id } = await dashboard.crawl({ urls: [site.url] });
  const page = await dashboard.open(`#/crawls/${id}`);
  await link(page, /^http_error 1/).click();
  await showsTexts(treeLabels(page), [`127.0.0.1:${site.port}/`, 'flaky']);
  await page.getByRole('treeitem', { name: 'flaky HTTP 403' }).click();
  await page.getByRole('alert').getByText('403').waitFor();

  await button(page, 'Retry 1 page').click();
  await page.getByRole('article').getByText(prose('Page /flaky')).waitFor();
  await page.getByText('No page matches').waitFor();
  expect((await dashboard.client.get(id)).outcomes).toEqual({ ok: 3 });
});

test('each export downloads the crawl', async () => {
  const site = await serve({ '/': links('/a'), '/a': links() });
  const { id, createdAt } = await dashboard.crawl({ urls: [site.url], keepResponses: true });
  const page = await dashboard.open(`#/crawls/${id}`);
  const formats = {
    'Markdown files': 'zip',
    'JSON Lines': 'jsonl',
    CSV: 'csv',
    Chunks: 'chunks.jsonl',
    'llms.txt': 'llms.txt',
    'llms-full.txt': 'llms-full.txt',
    WARC: 'warc.gz',
    Sitemap: 'sitemap.xml',
  };
  for (const [name, extension] of Object.entries(formats)) {
    await button(page, 'Export').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    expect(download.suggestedFilename()).toBe(`127.0.0.1-${createdAt.slice(0, 10)}.${extension}`);
    const bytes = readFileSync(await download.path());
    expect(String(name === 'WARC' ? gunzipSync(bytes) : bytes)).toContain(
      extension === 'zip' ? 'a.md' : `${site.url}/a`,
    );
  }
});

test('running a crawl again shows what was added, changed and removed, with diffs', async () => {
  const site = await serve({
    '/': links('/prices', '/old'),
    '/prices': article('Prices', '<p>A sack of barley costs four shillings at the market.</p>'),
    '/old': links(),
  });
  const { id } = await dashboard.crawl({ urls: [site.url] });
  site.routes['/prices'] = article('Prices', '<p>A sack of barley costs <a href="/new">five</a> shillings now.</p>');
  site.routes['/new'] = links();
  delete site.routes['/old'];

  const page = await dashboard.open(`#/crawls/${id}/changes`);
  await link(page, 'Run again and compare').click();
  await button(page, 'Start crawl').click();
  await link(page, 'Changes 3').click();
  await showsTexts(page.getByRole('treeitem').locator('.note'), ['added', 'removed', 'changed']);
  await page.getByRole('treeitem', { name: 'old' }).click();
  await page.getByRole('article').getByText(prose('Page /old')).waitFor();
  await page.getByRole('treeitem', { name: 'prices' }).click();
  const removed = ['-A sack of barley costs four shillings at the market.'];
  await showsTexts(page.locator('del'), removed);
  expect(await page.locator('ins').textContent()).toContain('[five]');
  expect(await page.locator('del mark').first().textContent()).toBe('four');

  const withoutDiffs = await dashboard.crawl({ urls: [site.url], baseline: id });
  await page.goto(`${dashboard.url}/${pageLink(withoutDiffs.id, `${site.url}/prices`)}&view=diff`);
  await page.getByText(withoutDiffs.id).waitFor();
  await showsTexts(page.locator('del'), removed);
});

test('running a long list again keeps every start URL', async () => {
  const site = await serve(links('/linked'));
  const urls = Array.from({ length: 25 }, (_, index) => `${site.url}/${index}`);
  const { id } = await dashboard.crawl({ urls, sitemaps: false });
  const page = await dashboard.open(`#/new?again=${id}`);
  expect((await field(page, 'Start URLs').inputValue()).split('\n').sort()).toEqual(urls.sort());
});

test('a crawl that read nothing says why, and so does the page of a text that is no URL', async () => {
  const { id } = await dashboard.crawl({ urls: ['ftp://files.test/a'] });
  const { reason } = (await dashboard.client.pages(id)).pages[0]!;
  const page = await dashboard.open(`#/crawls/${id}`);
  await showsTexts(page.getByRole('alert'), [`No page was read. ${reason}`]);
  await link(page, 'Pages 1').click();
  await page.getByRole('treeitem').click();
  await showsTexts(page.getByRole('alert'), [reason!]);
  expect(await page.getByRole('button', { name: 'Retry' }).count()).toBe(0);
});

test('a page with script in its title, body and URL runs none of it, and none of its images is fetched', async () => {
  const images = await serve({});
  const script = `<script>window.ran = true</script><img src="${images.url}/a.png" onerror="window.ran = true">`;
  const escaped = script.replaceAll('<', '&lt;');
  const markdown = [
    `# ${script}`,
    prose('notes'),
    script,
    '[one](javascript:window.ran=true) [two](JaVaScRiPt&#58;window.ran=true) <javascript:window.ran=true>',
    '[three](data:text/html,x) [four](data:image/png;base64,AAAA) [five](ms-word:open)',
    `![photo](${images.url}/b.png "\\" onload=\\"window.ran=true")`,
    `| a |\n|---|\n| <br onclick="window.ran=true">${script} |`,
  ].join('\n\n');
  const odd = `/${encodeURIComponent(script)}`;
  const site = await serve({
    '/': article(escaped, `${script}<p>${escaped}</p><a href="/notes.md">a</a> <a href="${odd}">b</a>`),
    '/notes.md': file(markdown, 'text/markdown'),
    [odd]: links(),
  });
  const { id, outcomes } = await dashboard.crawl({ urls: [site.url] });
  expect(outcomes).toEqual({ ok: 3 });

  const page = await dashboard.open(pageLink(id, `${site.url}/`));
  await showsTexts(page.locator('.reader > header h2'), [script]);
  await page.getByRole('treeitem', { name: script }).waitFor();
  const planted = page.locator('main :is(script, img, iframe, [onerror], [onload], [onclick])');
  for (const path of ['/', odd, '/notes.md']) {
    await page.goto(`${dashboard.url}/${pageLink(id, site.url + path)}`);
    await page
      .locator('.reader .url')
      .getByText(site.url + path, { exact: true })
      .waitFor();
    for (const view of ['Source', 'Record', 'Rendered']) {
      await link(page, view).click();
      await page
        .locator(view === 'Rendered' ? 'article' : '.source')
        .getByText('window.ran')
        .first()
        .waitFor();
      expect(await planted.count()).toBe(0);
    }
  }

  await link(page, 'Image: photo').waitFor();
  const targets = await page.locator('article a').evaluateAll((all) => all.map((one) => one.getAttribute('href')));
  expect(targets).toEqual([`${images.url}/b.png`]);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(images.requests).toEqual([]);
});
