// What the dashboard costs a browser on a large crawl: node apps/dashboard/bench/large-crawl.mjs SERVER [CRAWL_ID]
// Without an id it first maps a generated site on 127.0.0.1, which the server must be allowed to fetch.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

const PAGES = Number(process.env.PAGES ?? 100_000);
const LINKS = 20;
const [server, givenId] = process.argv.slice(2);

/** Half of the pages are in one flat folder, the worst case for a tree, and about one in a hundred is missing. */
function generatedSite(request, response) {
  const page = request.url === '/' ? 0 : Number(/(\d+)\.html$/.exec(request.url)?.[1]);
  if (Number.isNaN(page) || (page % 97 === 96 && page > PAGES / LINKS)) return response.writeHead(404).end();
  const linked = Array.from({ length: LINKS }, (_, index) => page * LINKS + index + 1).filter((n) => n < PAGES);
  const pathOf = (n) => `${n % 2 ? '/items' : `/section-${n % 50}/part-${n % 1000}`}/page-${n}.html`;
  response.writeHead(200, { 'content-type': 'text/html' });
  response.end(`<title>P</title>${linked.map((n) => `<a href="${pathOf(n)}">x</a>`).join('')}`);
}

const call = async (path, init) => (await fetch(`${server}/api/v1/crawls${path}`, init)).json();

async function mapSite() {
  const site = createServer(generatedSite).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const urls = [`http://127.0.0.1:${site.address().port}/`];
  const body = JSON.stringify({ urls, content: 'none', limit: PAGES, speed: { rate: 100_000, concurrency: 32 } });
  const { id } = await call('', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  while ((await call(`/${id}`)).finishedAt === null) await sleep(1000);
  site.close().closeAllConnections();
  return id;
}

const { id, counts } = await call(`/${givenId ?? (await mapSite())}`);
const browser = await chromium.launch({
  executablePath: process.env.GLEANER_BROWSER_PATH ?? '/usr/bin/chromium',
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
});
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
page.setDefaultTimeout(300_000);
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
const metric = async (name) =>
  (await devtools.send('Performance.getMetrics')).metrics.find((m) => m.name === name).value;

const results = {};
async function measure(name, act) {
  const [cpu, started] = [await metric('TaskDuration'), performance.now()];
  await act();
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  const cpuMs = Math.round(1000 * ((await metric('TaskDuration')) - cpu));
  results[name] = { 'main thread CPU ms': cpuMs, 'wall ms': Math.round(performance.now() - started) };
}
const until = (condition) => page.waitForFunction(condition, undefined, { polling: 100 });
const outcome = page.locator('.filters select');
const text = page.locator('.filters input');

await page.goto(`${server}/#/workers`);
await measure('overview', () =>
  page.goto(`${server}/#/crawls/${id}`).then(() => until(() => document.querySelector('.chart'))),
);
await measure('first rows', () =>
  page.goto(`${server}/#/crawls/${id}/pages`).then(() => until(() => document.querySelector('.tree'))),
);
await measure('all rows', () => until(() => !document.querySelector('.tally').textContent.includes('loaded')));
await measure('filter that matches all', () => text.fill('page'));
await page.locator('.tree').focus();
await measure('jump to the end', () => page.keyboard.press('End'));
await measure('open a page', () =>
  page.keyboard.press('Enter').then(() => until(() => document.querySelector('.facts'))),
);
await measure('narrow filter', () => text.fill('page-777'));
await text.fill('');
await measure('filter by outcome', () =>
  outcome.selectOption('http_error').then(() => until(() => document.querySelector('.note'))),
);
await devtools.send('HeapProfiler.collectGarbage');

console.table(results);
console.log(
  `${counts.done} pages, ${Math.round((await metric('JSHeapUsedSize')) / 1e6)} MB of heap, ${await page.locator('[role=treeitem]').count()} rows drawn`,
);
await browser.close();
