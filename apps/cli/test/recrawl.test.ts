import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, flatSite, html, links, prose, serve, type Site, startS3, status } from '@gleaner/testing';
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

test('the baseline works with results on S3', async () => {
  const [site, s3] = await Promise.all([serve(flatSite(3)), startS3()]);
  const user = new User(undefined, s3.env);
  await crawl(user, site);
  site.routes['/p1'] = html(`<main><p>${prose('new')}</p></main>`);
  expect(await crawl(user, site, '--diff')).toContain('1 changed, 0 removed, 2 unchanged');
  expect(user.read('out', 'pages.jsonl')).toContain('-# Page /p1');
});
