import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPdf, cleanUp, eventually, file, links, serve } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { filesIn, recordsOf, User } from './user.ts';

afterEach(cleanUp);

test.each([
  ['scrape', 'SIGTERM'],
  ['map', 'SIGHUP'],
] as const)('a %s that is ended by %s leaves no crawl and no secret', async (name, signal) => {
  const site = await serve({ '/': () => {} });
  const user = new User();
  const command = user.start(name, site.url.replace('//', '//ann:s3cret@'), '--cookie', 'id=s3cret');
  await eventually(() => site.requests.length > 1);
  // `timeout` signals its child, and then its whole group.
  command.signal(signal);
  setTimeout(() => command.signal(signal), 5);
  expect((await command.exited).code).toBe(1);
  const leaks = filesIn(user.dataDir).filter((path) => readFileSync(join(user.dataDir, path)).includes('s3cret'));
  expect(leaks).toEqual([]);
  expect((await user.run('list', '--json')).stdout).toBe('');
});

test('a crawl into a folder is still paused by SIGTERM', async () => {
  const site = await serve({ '/': () => {} });
  const command = new User().start('crawl', site.url, '--out', 'out');
  await eventually(() => site.requests.length > 1);
  command.signal('SIGTERM');
  expect((await command.exited).stderr).toContain('gleaner resume');
});

test('the password of an invalid URL is not shown', async () => {
  const { stdout, stderr } = await new User().run('scrape', 'http://ann:s3cret@bad host/', '--json');
  expect(stdout).toContain('invalid_url');
  expect(stdout + stderr).not.toContain('s3cret');
});

test('scrape --input gives what its flags add to a record, or says that it cannot', async () => {
  const site = await serve({ '/': links('/a'), '/terms.pdf': file(buildPdf(['Terms']), 'application/pdf') });
  const user = new User(undefined, { GLEANER_ALLOW_NETWORKS: '127.0.0.0/8' });
  const flags = ['scrape', '--input', '-', '--chunks', '--extras', 'links,html', '--keep-files', 'kept'];
  const { stdout } = await user.pipe(`${site.url}/\n${site.url}/terms.pdf`, ...flags, '--json');
  expect(recordsOf(stdout)).toMatchObject([
    { crawl: { chunks: [expect.anything()], links: [`${site.url}/a`], html: expect.stringContaining('<p>') } },
    { crawl: { file: { folder: 'kept' } } },
  ]);
  expect((await user.pipe(site.url, ...flags)).stderr).toContain('--chunks shows only with --json or --out');
});
