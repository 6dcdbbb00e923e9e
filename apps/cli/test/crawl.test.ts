import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  buildPdf,
  Child,
  cleanUp,
  delayed,
  file,
  flatSite,
  GLEANER_PATH,
  links,
  redirect,
  serve,
  startRedis,
  status,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { FAST, filesIn, recordsOf, User } from './user.ts';

afterEach(cleanUp);

test('crawl writes a folder named after its URL, says what it left out, and keeps no copy or secret', async () => {
  const site = await serve({
    '/': links('/a', '/gone', 'https://other.test/'),
    '/a': links('/deep'),
    '/deep': links(),
  });
  const user = new User();
  const { code, stdout, stderr } = await user.run(
    'crawl',
    site.url.slice('http://'.length),
    '--depth',
    '1',
    '-H',
    'X-Key: hunter2',
    ...FAST,
  );

  const folder = `127.0.0.1-${site.port}`;
  expect({ code, stdout }).toEqual({ code: 0, stdout: `${user.path(folder)}\n` });
  expect(user.files(folder)).toEqual(['a.md', 'index.md', 'pages.jsonl']);
  expect(recordsOf(user.read(folder, 'pages.jsonl'))).toHaveLength(3);
  expect(stderr).toMatch(/3 pages in .*: 2 ok, 1 http_error\.\n {2}http_error .*\/gone .*404/);
  expect(stderr).toContain('1 URL outside --scope path, 1 URL beyond --depth 1');

  expect(site.requests.at(-1)!.headers['x-key']).toBe('hunter2');
  const kept = [user.dataDir, user.cwd].flatMap((root) =>
    filesIn(root).map((name) => readFileSync(join(root, name), 'latin1')),
  );
  expect(kept.join()).not.toContain('hunter2');
  expect(filesIn(join(user.dataDir, 'store'))).toEqual([
    expect.stringMatching(/^markers/),
    expect.stringMatching(/^redis\//),
  ]);
  expect(user.redisPid()).toBeNull();
});

test('--json gives final depths while it streams', async () => {
  const site = await serve({
    '/': links('/slow', '/b'),
    '/slow': delayed(links('/x'), 700),
    '/b': links('/c'),
    '/c': links('/x'),
    '/x': links(),
  });
  const user = new User();
  const pages = recordsOf((await user.run('crawl', site.url, '--json', ...FAST)).stdout);
  expect(pages).toHaveLength(5);
  expect(pages.find(({ url }) => url.endsWith('/x'))).toMatchObject({ depth: 2, parent: `${site.url}/slow` });
  expect(filesIn(user.cwd)).toEqual([]);
});

test('map prints what answered, and its list can be piped to scrape', async () => {
  const site = await serve({
    '/': links('/a', '/gone', '/moved'),
    '/a': links(),
    '/moved': redirect('/b'),
    '/b': links(),
  });
  const user = new User();
  const map = await user.run('map', site.url, ...FAST);
  expect(map.stdout.split('\n').sort()).toEqual(['', `${site.url}/`, `${site.url}/a`, `${site.url}/b`]);
  expect(map.stderr).toContain(`http_error 404 ${site.url}/gone`);

  const refused = await user.pipe(map.stdout, 'scrape', '--input', '-');
  expect(refused).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('--allow-network 127.0.0.1/32'),
  });
  const scraped = await user.pipe(map.stdout, 'scrape', '--input', '-', '--allow-network', '127.0.0.1/32', ...FAST);
  expect([...scraped.stdout.matchAll(/^url: "(.*)"$/gm)].map(([, url]) => `${url}\n`).join('')).toBe(map.stdout);
});

test('scrape prints one page bare, and answers each record in order', async () => {
  const site = await serve({ '/a': delayed(links('/b')), '/b': links(), '/go': redirect('/b') });
  const user = new User();
  expect(await user.run('scrape', `${site.url}/go`)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^# Page \/b\n/),
  });

  writeFileSync(user.path('in.csv'), `id,url\n1,${site.url}/a\n2,nonsense\n3,${site.url}/go\n4,${site.url}/a\n`);
  const { stdout } = await user.run('scrape', '-i', 'in.csv', '--json', '--allow-network', '127.0.0.1', ...FAST);
  expect(recordsOf<object>(stdout)).toMatchObject([
    { id: '1', crawl: { outcome: 'ok', title: 'Page /a' } },
    { id: '2', crawl: { error_code: 'invalid_url' } },
    { id: '3', crawl: { final_url: `${site.url}/b` } },
    { id: '4', crawl: { outcome: 'ok' } },
  ]);
});

test("a failure exits with 1 and its reason, and a site's control characters stay out of stderr", async () => {
  const site = await serve({ '/': status(404) });
  const { code, stderr } = await new User().run('scrape', site.url, 'bad\x1b[2Jurl', '--quiet', ...FAST);
  expect(code).toBe(1);
  expect(stderr).toMatch(/invalid_url {2}bad\\u001b\[2Jurl/);
  expect(stderr).toContain('404');
});

test('a rerun sees a robots.txt that has changed', async () => {
  const site = await serve({ '/': links(), '/robots.txt': 'User-agent: *\nDisallow: /' });
  const user = new User();
  expect((await user.run('scrape', site.url)).stderr).toContain('robots_denied');
  delete site.routes['/robots.txt'];
  expect((await user.run('scrape', site.url)).code).toBe(0);
});

test('an unwritable folder is found before anything is fetched', async () => {
  const site = await serve(flatSite(2));
  const user = new User();
  writeFileSync(user.path('file'), '');
  expect(await user.run('crawl', site.url, '--out', 'file/out')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Cannot write to'),
  });
  expect(site.requests).toEqual([]);
});

test('a closed pipe ends the command quietly, and its crawl with it', async () => {
  const site = await serve(flatSite(201));
  const user = new User();
  const script = `"$0" "$1" map ${site.url} --rate 20 --quiet | head -1`;
  const shell = new Child('sh', ['-c', script, process.execPath, GLEANER_PATH], {
    env: { ...user.env, GLEANER_ALLOW_PUBLIC: 'false' },
  });
  expect(await shell.exited).toMatchObject({ stdout: `${site.url}/\n`, stderr: '' });
  expect(site.requests.length).toBeLessThan(150);
  expect((await user.run('list', '--json')).stdout).toBe('');
});

test("on a fleet's Redis the command works too, and a typed loopback URL needs --allow-network", async () => {
  const [site, redis] = await Promise.all([serve(flatSite(3)), startRedis()]);
  const user = new User(undefined, { GLEANER_REDIS_URL: redis.url });
  expect((await user.run('map', site.url)).stderr).toContain('blocked_address');
  expect((await user.run('map', site.url, '--allow-network', '127.0.0.1', ...FAST)).stderr).toContain('3 ok');
  expect(user.redisPid()).toBeNull();
});

test('a command stays until its webhook has every event', async () => {
  const [site, receiver] = await Promise.all([serve(flatSite(2)), serve(delayed(status(200), 300))]);
  const secret = ['--webhook-secret', `whsec_${'a'.repeat(32)}`];
  const { code } = await new User().run('crawl', site.url, '--json', '--webhook', receiver.url, ...secret, ...FAST);
  expect(code).toBe(0);
  expect(receiver.requests).toHaveLength(3);
});

test('the summary names the folder that holds all the kept originals', async () => {
  const pdf = (text: string) => file(buildPdf([text]), 'application/pdf');
  const site = await serve({ '/': links('/a.pdf', '/b.pdf'), '/a.pdf': pdf('One'), '/b.pdf': pdf('Two') });
  const { stderr } = await new User().run('crawl', site.url, '--keep-files', 'papers', ...FAST);
  const [, folder] = /^Kept 2 originals in (\S+)$/m.exec(stderr)!;
  expect(filesIn(fileURLToPath(folder!)).filter((name) => name.endsWith('.pdf'))).toHaveLength(2);
});
