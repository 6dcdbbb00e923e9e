import { writeFileSync } from 'node:fs';
import { cleanUp, eventually, html, prose, serve } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './integrations/fleet.ts';
import { recordsOf, User } from './user.ts';

afterEach(cleanUp);

const PAGE = `<title>Tide clock</title><main><h1>Tide clock</h1><p class="price">£32.50</p><p>SKU: TC-100</p>
  <p>${prose('the clock')}</p><ul><li><a href="/brass">Brass</a><li><a href="/oak">=Oak</a></ul></main>`;
const PRODUCT = { name: 'Tide clock', price: 32.5, currency: 'GBP', sku: 'TC-100', availability: null };
const FLAGS = ['--extras', 'product', '--field', 'finish=li + li', '--field', 'links[]=li a@href'];
const FIELDS = { finish: 'li + li', links: { selector: 'li a@href', list: true } };
const COLUMNS =
  'product.name,product.price,product.currency,product.sku,product.availability,fields.finish,fields.links';
const cellsAt = (origin: string) =>
  `"Tide clock",32.5,"GBP","TC-100",,"'=Oak","[""${origin}/brass"",""${origin}/oak""]"`;

test('extract reads the product, and fields in their short, list and nested forms', async () => {
  const nested = 'rows[]={"selector":"li","fields":{"name":"a"}}';
  const { stdout } = await new User().pipe(
    PAGE,
    'extract',
    '-',
    '--url',
    'a.test',
    ...FLAGS,
    '--field',
    nested,
    '--json',
  );
  const { product, fields } = recordsOf(stdout)[0]!;
  expect(product).toEqual(PRODUCT);
  expect(fields).toEqual({
    finish: '=Oak',
    links: ['https://a.test/brass', 'https://a.test/oak'],
    rows: [{ name: 'Brass' }, { name: '=Oak' }],
  });
});

test('extract --csv prints one header, and a row for each file', async () => {
  const user = new User();
  for (const name of ['a.html', 'b.html']) writeFileSync(user.path(name), PAGE);
  const { stdout } = await user.run('extract', 'a.html', 'b.html', '--url', 'a.test', ...FLAGS, '--csv');
  expect(stdout.split(`,${COLUMNS}\r\n`)).toHaveLength(2);
  expect(stdout.split(`,${cellsAt('https://a.test')}\r\n`)).toHaveLength(3);
});

test('scrape --csv, crawl --csv and the export have the same columns', async () => {
  const site = await serve({ '/': html(PAGE) });
  const fleet = await startFleet();
  const user = new User(undefined, { GLEANER_ALLOW_NETWORKS: '127.0.0.0/8' });
  const scraped = await user.run('scrape', site.url, ...FLAGS, '--csv');
  const crawled = await user.run(
    'crawl',
    site.url,
    '--depth',
    '0',
    '--speed',
    'fast',
    ...FLAGS,
    '--csv',
    '--out',
    'pages',
  );
  const request = { urls: [site.url], depth: 0, extras: ['product'], fields: FIELDS };
  const { id } = (await fleet.call('/api/v1/crawls', request)).json;
  await eventually(async () => expect((await fleet.call(`/api/v1/crawls/${id}`)).json.status).toBe('completed'));
  for (const { stdout } of [scraped, crawled, await user.run('export', id, '--format', 'csv', '--server', fleet.url)]) {
    expect(stdout).toContain(`,${COLUMNS}\r\n`);
    expect(stdout).toContain(`,${cellsAt(new URL(site.url).origin)}\r\n`);
  }
});

test.each([
  ['price=p[', /price.*"p\[" is not a CSS selector/],
  ['price=p::text', /`@NAME` reads an attribute/],
  ['.price', /NAME=SELECTOR/],
  ['price=', /needs a CSS selector/],
  ['price={"selector":', /not JSON/],
])('--field %s is a wrong call', async (field, message) => {
  const { code, stdout, stderr } = await new User().pipe(PAGE, 'extract', '-', '--field', field, '--json');
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(message);
});
