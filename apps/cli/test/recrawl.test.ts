import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  failingRoutes,
  flatSite,
  html,
  links,
  prose,
  serve,
  type Site,
  SITE_FAILURES,
  startS3,
  status,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { FAST, filesIn, recordsOf, User } from './user.ts';

afterEach(cleanUp);

const crawl = async (user: User, site: Site, ...flags: string[]): Promise<string> =>
  (await user.run('crawl', site.url, '--out', 'out', '--attempts', '1', ...FAST, ...flags)).stderr;

test('repeating a crawl into its folder reports the changes, and touches only their files', async () => {
  const site = await serve(flatSite(5));
  const user = new User();
  await crawl(user, site);
  const untouched = statSync(user.path('out', 'p0.md'));

  site.routes['/p1'] = html(`<title>New</title><main><p>${prose('new')}</p><a href="/added">More</a></main>`);
  Object.assign(site.routes, { '/added': links(), '/p2': status(404), '/p3': status(500) });
  rmSync(join(user.dataDir, 'store'), { recursive: true });
  expect(await crawl(user, site, '--diff')).toContain('Changes: 1 added, 1 changed, 1 removed, 2 unchanged.');
  expect(user.files('out')).toEqual(['added.md', 'index.md', 'p0.md', 'p1.md', 'p3.md', 'pages.jsonl']);
  expect(statSync(user.path('out', 'p0.md'))).toMatchObject({ ino: untouched.ino, mtimeMs: untouched.mtimeMs });
  expect(recordsOf(user.read('out', 'pages.jsonl')).find(({ change }) => change === 'changed')!.diff).toContain(
    '-# Page /p1',
  );

  site.routes['/p3'] = links();
  expect(await crawl(user, site)).toContain('Changes: 0 added, 0 changed, 0 removed, 5 unchanged.');
  expect((await user.run('list', '--json')).stdout).toBe('');
});

test('a damaged baseline costs the comparison at most', async () => {
  const site = await serve(flatSite(3));
  const user = new User();
  await crawl(user, site);
  const before = user.read('out', 'p0.md');
  const spoil = (pattern: RegExp, change: (text: string) => string): void => {
    for (const name of filesIn(user.path('out')).filter((path) => pattern.test(path))) {
      writeFileSync(user.path('out', name), change(readFileSync(user.path('out', name), 'utf8')));
    }
  };

  spoil(/baseline\/(?!versions)/, (text) => text.replaceAll('# Page', '# Fake'));
  rmSync(user.path('out', 'p0.md'));
  expect(await crawl(user, site)).toContain('3 unchanged');
  expect(user.read('out', 'p0.md')).toBe(before);

  spoil(/versions/, (text) => text.replaceAll('"blob":["', '"blob":["../../'));
  expect(await crawl(user, site)).toMatch(/Not comparing.*damaged.*3 ok/s);
});

test('named crawls into one folder share their pages, and each outlives the others', async () => {
  const site = await serve(flatSite(4));
  const user = new User();
  const named = async () => /kept as (\w+)/.exec(await crawl(user, site, '--name', 'docs'))![1];
  const blobs = () => filesIn(join(user.dataDir, 'store')).filter((name) => /^(crawls|families|sweeps)\//.test(name));
  const segments = () => blobs().filter((name) => name.includes('/pages/'));
  const texts = async (id) => recordsOf((await user.run('export', id)).stdout).map(({ markdown }) => markdown);
  const first = await named();
  const [stored, read] = [segments(), await texts(first)];
  const second = await named();
  expect(segments()).toEqual(stored);

  await user.run('delete', first);
  expect(new Set(await texts(second))).toEqual(new Set(read));
  await user.run('delete', second);
  // The folder's own copy stands in, and is kept for the crawl that points to it.
  const third = await named();
  expect(new Set(await texts(third))).toEqual(new Set(read));
  await user.run('delete', third);
  expect(await crawl(user, site)).toContain('4 unchanged');
  expect(blobs()).toEqual([]);
});

test('the baseline works with results on S3', async () => {
  const [site, s3] = await Promise.all([serve(flatSite(3)), startS3()]);
  const user = new User(undefined, s3.env);
  await crawl(user, site);
  site.routes['/p1'] = html(`<main><p>${prose('new')}</p></main>`);
  expect(await crawl(user, site, '--diff')).toContain('1 changed, 0 removed, 2 unchanged');
  expect(user.read('out', 'pages.jsonl')).toContain('-# Page /p1');
});

const pageFiles = (user: User) =>
  Object.fromEntries(
    user.files('out').flatMap((name) => (name.endsWith('.md') ? [[name, user.read('out', name)]] : [])),
  );

test('a failing site costs no file and no baseline, and exits with 1 until its changes are accepted', async () => {
  const site = await serve(flatSite(8));
  const user = new User();
  const run = (...flags: string[]) => user.run('crawl', site.url, '--out', 'out', '--attempts', '1', ...FAST, ...flags);
  await run();
  const good = pageFiles(user);
  for (const failure of Object.values(SITE_FAILURES)) {
    site.routes = failingRoutes(Object.keys(flatSite(8)), failure);
    expect(await run('--quiet')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/8 of 8 known pages.*last good copy stays/),
    });
    expect(pageFiles(user)).toEqual(good);
  }

  site.routes = { '/': html(`<title>Page /</title><main><p>${prose('new')}</p></main>`) };
  expect((await run()).code).toBe(1);
  expect(await run('--accept-changes', '--diff')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('7 removed'),
  });
  expect(Object.keys(pageFiles(user))).toEqual(['index.md']);
  expect(user.read('out', 'pages.jsonl')).toContain('-# Page /');
});

test('a folder of pages that are cut still syncs, and follows a new --max-chars', async () => {
  const site = await serve(flatSite(4));
  const user = new User();
  await crawl(user, site, '--max-chars', '100');
  Object.assign(site.routes, {
    '/p0': html(`<title>New</title><main><p>${prose('new')}</p></main>`),
    '/p1': status(404),
  });
  expect(await crawl(user, site, '--max-chars', '100')).toContain('Wrote 1 file');
  expect(Object.keys(pageFiles(user))).toEqual(['index.md', 'p0.md', 'p2.md']);
  await crawl(user, site);
  expect(user.read('out', 'p2.md')).not.toContain('[truncated]');
});

test('edits to front matter are kept, however an editor writes it', async () => {
  const site = await serve(flatSite(12));
  const user = new User();
  await crawl(user, site);
  const edits = {
    'p0.md': (text: string) => text.replace('title: "Page', 'title: "My page'),
    'p1.md': (text: string) => text.replace('---\n', '---\ntags: [read]\n'),
    'p2.md': (text: string) => text.replaceAll('"', ''),
    'p3.md': (text: string) => text.replace(/^fileHash.*$/m, 'status: done'),
  };
  for (const [name, edit] of Object.entries(edits)) writeFileSync(user.path('out', name), edit(user.read('out', name)));
  const edited = pageFiles(user);
  await crawl(user, site, '--no-baseline');
  expect(pageFiles(user)).toEqual(edited);

  Object.assign(site.routes, { '/p0': links('/p1'), '/p1': links('/p2'), '/p2': status(404), '/p3': links('/p1') });
  expect(await crawl(user, site)).toContain('Kept 4 files that someone had edited');
  expect(pageFiles(user)).toMatchObject(edited);
});

test('links with a fresh ?v= leave a folder the size that it was', async () => {
  const site = await serve(flatSite(11));
  let visit = 0;
  site.routes['/'] = (request, response) =>
    links(...Array.from({ length: 10 }, (_, index) => `/p${index}?v=${++visit}`))(request, response);
  for (let index = 0; index < 10; index++) site.routes[`/p${index}`] = html(`<main><p>${prose(`${index}`)}</p></main>`);
  const user = new User();
  await crawl(user, site);
  const names = user.files('out');
  for (let run = 0; run < 2; run++)
    expect(await crawl(user, site)).toContain('0 added, 1 changed, 0 removed, 10 unchanged');
  expect(user.files('out')).toEqual(names);
});
