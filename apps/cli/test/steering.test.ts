import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  asked,
  cleanUp,
  file,
  links,
  newSite,
  prose,
  type Route,
  runGleaner,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './integrations/fleet.ts';

afterEach(cleanUp);

const numbered = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const page = (text: string, more = '', lang = 'en') =>
  `<html lang="${lang}"><title>${text}</title><main><h1>${text}</h1><p>${prose(text)}</p><p>${more}</p></main></html>`;

function user() {
  const [cwd, env] = [temporaryFolder(), { GLEANER_DATA_DIR: temporaryFolder() }];
  const run = (...args: string[]) => runGleaner(args, { cwd, env });
  return {
    run,
    at: (path: string) => join(cwd, path),
    crawl: (...args: string[]) => run('crawl', '--rate', '1000', '--concurrency', '8', ...args),
  };
}

/** Two versions of a manual, a blog beside it, and a link that acts. */
function manual() {
  const routes: Record<string, Route> = {
    '/docs/': links(
      ...numbered('/docs/v1/p', 8),
      ...numbered('/docs/v2/p', 8),
      ...numbered('/blog/post', 15),
      '/docs/a',
      '/docs/logout?token=abcdef',
    ),
    '/docs/a': links('/docs/b'),
    '/docs/b': links('/docs/c'),
  };
  for (const name of numbered('p', 8))
    for (const version of ['v1', 'v2']) routes[`/docs/${version}/${name}`] = page(name, `Since ${version}.`);
  return newSite(routes);
}

test('a summary names what was left out with its flag, and why explains by id and by folder', async () => {
  const site = await manual();
  const { run, crawl } = user();
  const { stderr } = await crawl(`${site.url}/docs/`, '--depth', '2', '-o', 'out');
  expect(stderr).toMatch(/15 {2}\S+\/blog\/\* .*--scope host takes it/);
  expect(stderr).toContain('near copies, with 16 pages in all; --exclude leaves one out: /docs/v1/ /docs/v2/');

  const id = /Crawl (\w+)/.exec(stderr)![1]!;
  const why = async (place: string, path: string) =>
    JSON.parse((await run('why', place, site.url + path, '--json')).stdout);
  const way = ['/docs/', '/docs/a', '/docs/b'].map((path) => site.url + path);
  expect(await why(id, '/docs/b')).toMatchObject({ verdict: 'taken', outcome: 'ok', path: way });
  expect(await why('out', '/docs/c')).toMatchObject({
    verdict: 'left_out',
    cause: 'depth',
    linkedFrom: way[2],
    path: way,
    remedy: { flag: '--depth 3' },
  });
  expect(await why('out', '/docs/logout?token=abcdef')).toMatchObject({ cause: 'action', linkedFrom: way[0] });
  expect(await why('out', '/docs/orphan')).toMatchObject({ verdict: 'not_linked', cause: null });
  expect((await run('why', 'out', `${site.url}/blog/post3`)).stdout).toContain('To take it: --scope host');
  expect((await run('list', '--json')).stdout).toBe('');
});

test('a preview shows a large site by its folders within a few dozen requests, here and on a server', async () => {
  const site = await newSite(links(...numbered('/news/', 12)));
  const listed = [...numbered('/docs/guide/p', 300), ...numbered('/docs/api/p', 200)];
  site.routes['/sitemap.xml'] = file(
    `<urlset>${listed.map((path) => `<url><loc>${site.url}${path}</loc></url>`).join('')}</urlset>`,
    'application/xml',
  );
  const { run, crawl, at } = user();
  const { stdout, code } = await crawl(`${site.url}/docs/`, '--preview', '-o', 'out');
  expect(code).toBe(0);
  expect(stdout).toMatch(/would take:\n +300\+ .*\/docs\/guide\/\*\n +200\+ .*\/docs\/api\/\*/);
  expect(stdout).toMatch(/would leave out:\n +12\+ .*\/news\/\*.*--scope host/);
  expect(asked(site).length).toBeLessThan(36);
  expect([existsSync(at('out')), (await run('list', '--json')).stdout]).toEqual([false, '']);

  const fleet = await startFleet();
  const survey = JSON.parse((await crawl(`${site.url}/docs/`, '--preview', '--json', '--server', fleet.url)).stdout);
  expect(survey).toMatchObject({ read: 24, complete: false, taken: [{ count: 300 }, { count: 200 }, { count: 1 }] });
});

test('the route explains a URL of a crawl on a server', async () => {
  const site = await manual();
  const fleet = await startFleet();
  const { run, crawl } = user();
  await crawl(`${site.url}/docs/`, '--exclude', '/v1/', '-o', 'out', '--server', fleet.url);
  const { stdout } = await run('why', 'out', `${site.url}/docs/v1/p2`, '--json', '--server', fleet.url);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'left_out', cause: 'filter', linkedFrom: `${site.url}/docs/` });
});

test('languages keeps the chosen ones, by the URL and by what a page declares', async () => {
  const site = await newSite({
    '/': page(
      'Start',
      '<a href="/en/a">a</a> <a href="/fr/a">b</a> <a href="/it/printers">c</a> <a href="/kontakt">d</a>',
      'de',
    ),
    '/en/a': page('A', '', 'de'),
    '/it/printers': page('Printers', '', 'en-GB'),
    '/kontakt': page('Kontakt', '', 'de'),
  });
  const { stdout, stderr } = await user().crawl(site.url, '--json', '--no-sitemaps', '--languages', 'en');
  const outcomes = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ url, outcome }) => [new URL(url).pathname, outcome]);
  expect(Object.fromEntries(outcomes)).toEqual({
    '/': 'other_language',
    '/en/a': 'ok',
    '/it/printers': 'ok',
    '/kontakt': 'other_language',
  });
  expect(stderr).toContain('1 URL in other --languages');
});

test("--prune deletes what a narrowed crawl no longer covers, and nothing edited, failing or someone else's", async () => {
  const site = await manual();
  const { crawl, at } = user();
  const args = [`${site.url}/docs/`, '--depth', '1', '-o', 'out'];
  const present = (...names: string[]) => names.map((name) => existsSync(at(`out/docs/${name}.md`)));
  await crawl(...args);
  appendFileSync(at('out/docs/v1/p1.md'), 'My note');
  writeFileSync(at('out/docs/v1/mine.md'), 'Mine');
  await crawl(...args, '--exclude', '/v1/');
  expect(present('v1/p0')).toEqual([true]);

  site.routes['/docs/a'] = status(403);
  expect((await crawl(...args, '--exclude', '/v1/', '--prune')).stderr).toContain('deleted 7');
  expect(present('v1/p0', 'v1/p1', 'v1/mine', 'v2/p0', 'a')).toEqual([false, true, true, true, true]);

  site.routes['/docs/'] = status(403);
  expect((await crawl(...args, '--no-baseline', '--prune')).stderr).toContain('Nothing was pruned');
  expect(present('v2/p0')).toEqual([true]);
});
