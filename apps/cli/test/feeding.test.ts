import { appendFileSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ChangeItem, Chunk } from '@gleaner/schema';
import { Child, cleanUp, GLEANER_PATH, links, prose, serve, status } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import sqlite from 'node-sqlite3-wasm';
import { startFleet } from './integrations/fleet.ts';
import { receive } from './integrations/receiver.ts';
import { FAST, recordsOf, User } from './user.ts';

afterEach(cleanUp);

const article = (...parts: number[]) =>
  `<title>Notes</title><main><h1>Notes</h1>${parts.map((n) => `<h2 id="s${n}">Part ${n}</h2><p>${prose(`${n}`)}</p>`).join('')}</main>`;
const BEFORE = {
  '/': links('/a', '/b', '/c', '/copy'),
  '/a': article(1, 2),
  '/b': article(3),
  '/c': article(4),
  '/copy': article(4),
};
const AFTER = {
  ...BEFORE,
  '/': links('/a', '/c', '/d', '/copy'),
  '/a': article(1, 5),
  '/b': status(404),
  '/d': article(6),
};
const ONE_BY_ONE = [...FAST, '--max-concurrency', '1'];
const idsOf = (chunks: { id: string }[]) => chunks.map(({ id }) => id).sort();

test("a folder's changes.jsonl keeps an index equal to its chunks.jsonl, through an outage too", async () => {
  const [user, site] = [new User(), await serve({ ...BEFORE })];
  const index = new Set<string>();
  for (const routes of [BEFORE, AFTER, { ...AFTER, '/a': status(500) }]) {
    site.routes = routes;
    await user.run('crawl', site.url, '--out', 'site', '--chunks', '--attempts', '1', ...ONE_BY_ONE);
    for (const { chunks } of recordsOf<ChangeItem>(user.read('site/changes.jsonl'))) {
      for (const id of chunks!.removed) index.delete(id);
      for (const id of chunks!.added) index.add(id);
    }
    const exported = recordsOf<Chunk>((await user.run('export', 'site', '--format', 'chunks.jsonl')).stdout);
    expect(exported.length).toBeGreaterThan(4);
    expect([...index].sort()).toEqual(idsOf(exported));
  }
  await user.run('crawl', site.url, '--out', 'site', '--attempts', '1', ...FAST);
  expect(existsSync(user.path('site/changes.jsonl'))).toBe(false);
});

test('an output folder gives the same exports as its crawl, without Redis', async () => {
  const [user, site] = [new User(), await serve(BEFORE)];
  const { stderr } = await user.run(
    'crawl',
    site.url,
    '--out',
    'site',
    '--name',
    'notes',
    '--field',
    'head=h1',
    ...ONE_BY_ONE,
  );
  const id = /kept as (\w+)/.exec(stderr)![1];
  const offline = new User(undefined, { PATH: '' });
  const exports: Record<string, string> = {};
  for (const format of ['jsonl', 'csv', 'llms.txt', 'llms-full.txt', 'chunks.jsonl', 'sitemap.xml']) {
    const [ofFolder, ofCrawl] = await Promise.all([
      offline.run('export', user.path('site'), '--format', format),
      user.run('export', id, '--format', format),
    ]);
    expect(ofFolder).toMatchObject({ code: 0, stdout: ofCrawl.stdout });
    exports[format] = ofFolder.stdout;
  }
  expect(exports['llms-full.txt']).toContain(`---\n\n# Notes\n\nSource: ${site.url}/a\n\n## Part 1\n`);
  expect(exports['llms-full.txt'].match(/## Part 4/g)).toHaveLength(1);
  expect(recordsOf(exports['chunks.jsonl'])).toContainEqual({
    id: expect.stringMatching(/^[\da-f]{32}$/),
    url: `${site.url}/a#s2`,
    page: `${site.url}/a`,
    title: 'Notes',
    headings: ['Notes', 'Part 2'],
    markdown: `## Part 2\n\n${prose('2')}`,
  });

  appendFileSync(user.path('site/pages.jsonl'), '{"url":');
  expect(await user.run('export', 'site')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('pages.jsonl, line 6'),
  });
});

test('change webhooks carry the items of /changes', async () => {
  const [fleet, site, receiver] = await Promise.all([startFleet(), serve({ ...BEFORE }), receive()]);
  const request = {
    urls: [site.url],
    speed: { rate: 1000 },
    maxConcurrency: 1,
    chunks: {},
    webhook: { url: receiver.url },
  };
  const baseline = (await fleet.call('/api/v1/crawls', request)).json.id;
  await receiver.completed();
  site.routes = AFTER;
  const { id } = (await fleet.call('/api/v1/crawls', { ...request, baseline })).json;
  const posted = (await receiver.completed(2)).filter(({ body }) => body.type === 'crawl.change');
  const { changes } = (await fleet.call(`/api/v1/crawls/${id}/changes`)).json;
  expect(changes).toContainEqual({
    url: `${site.url}/b`,
    change: 'removed',
    chunks: { added: [], removed: [expect.any(String)] },
  });
  expect(new Set(posted.map(({ body }) => body.data))).toEqual(
    new Set(changes.map((item: object) => ({ ...item, crawlId: id }))),
  );
});

test('the example keeps a SQLite table in step with a changing site', async () => {
  const { '/copy': _, ...before } = BEFORE;
  const [user, site] = [new User(), await serve({})];
  const example = join(dirname(dirname(GLEANER_PATH)), 'examples/sqlite-chunks.mjs');
  const env = { ...user.env, GLEANER_ALLOW_PUBLIC: 'false', GLEANER_ALLOW_NETWORKS: '127.0.0.0/8' };
  for (const routes of [before, { ...AFTER, '/copy': status(404) }, before]) {
    site.routes = routes;
    await new Child(process.execPath, [example, site.url, 'site.db'], { cwd: user.cwd, env }).succeeded();
    const fresh = recordsOf((await user.run('crawl', site.url, '--json', '--chunks', ...FAST)).stdout);
    const db = new sqlite.Database(user.path('site.db'));
    const chunks = fresh.flatMap((page) => page.chunks ?? []).map(({ id, url, markdown }) => ({ id, url, markdown }));
    expect(new Set(db.all('SELECT * FROM chunks'))).toEqual(new Set(chunks));
    db.close();
  }
}, 90_000);
