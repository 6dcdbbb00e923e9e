import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, eventually, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { filesIn, recordsOf } from '../user.ts';
import { accepted, CRAWLS, ids, readExport, recordsThen, replies, root, submission, upgrade } from './old-data.ts';
import { EDITIONS, KEY, ORIGIN, PDF, WEBHOOK_SECRET } from './site.mjs';

afterEach(cleanUp);

const nameOf = ({ url }) => url.split('/').at(-1);
const byName = (records, read) => Object.fromEntries(records.map((record) => [nameOf(record), read(record)]));
const askedOf = (site, section) =>
  site.asked
    .filter((path) => path.startsWith(`/${section}/`))
    .map((url) => nameOf({ url }))
    .sort();
const remove = async (http, path) => (await fetch(http.url + path, { method: 'DELETE' })).status;

/** Each page of a whole crawl of the mended site: its outcome, depth and parent. */
const WHOLE = {
  '': 'ok 0 -',
  edited: 'ok 1 /',
  same: 'ok 1 /',
  moved: 'redirect 1 /',
  target: 'ok 1 /moved',
  flaky: 'ok 1 /',
  dropped: 'ok 1 /',
  'report.pdf': 'ok 1 /',
  denied: 'robots_denied 1 /',
  deep: 'ok 2 /same',
  twin: 'ok 3 /deep',
};

const CHANGES = {
  '': 'unchanged',
  edited: 'changed',
  same: 'unchanged',
  target: 'unchanged',
  flaky: 'added',
  fresh: 'added',
  dropped: 'removed',
  'report.pdf': 'unchanged',
  deep: 'unchanged',
  twin: 'unchanged',
};
const changesOf = (records) =>
  byName(
    records.filter(({ change }) => change),
    ({ change }) => change,
  );

/** Every reply of 0.2.0's whose path matches. Today's may have more fields, but no other value and no other item. */
async function expectSameReplies(http, wanted = /./): Promise<void> {
  const paths = (all) => Object.keys(all).filter((path) => wanted.test(path));
  for (const path of paths(replies.json)) {
    // The list of stored files says where they lie now.
    const now = JSON.stringify(await http.call(path)).replace(/file:[^"]*\/data\/store/g, `file://${root}/data/store`);
    expect({ [path]: JSON.parse(now) }).toMatchObject({ [path]: replies.json[path] });
  }
  for (const path of paths(replies.exports)) {
    const now = Buffer.from(await (await fetch(http.url + path)).arrayBuffer());
    const then = Buffer.from(replies.exports[path], 'base64');
    expect({ [path]: readExport(path, now) }).toMatchObject({ [path]: readExport(path, then) });
  }
}

/** The crawl ends with every page once, and with the records that 0.2.0 had finished as they were. */
async function expectFinished(http, id: string): Promise<void> {
  const crawl = await http.ended(id);
  expect(crawl).toMatchObject({
    status: 'completed',
    counts: { total: 11, done: 11, pending: 0 },
    leftOut: { scope: 1 },
  });
  expect(crawl.outcomes).toEqual({ ok: 9, redirect: 1, robots_denied: 1 });
  const records = await http.records(id);
  expect(records).toHaveLength(11);
  const place = ({ outcome, depth, parent }) => `${outcome} ${depth} ${parent ? `/${nameOf({ url: parent })}` : '-'}`;
  expect(byName(records, place)).toEqual(WHOLE);
  const now = byName(records, (record) => record);
  const kept = recordsThen(id).filter(({ outcome }) => outcome === 'ok');
  expect(now).toMatchObject(byName(kept, (record) => record));
  expect(now.flaky.markdown).toContain('about Millet');
  expect(now.twin.duplicateOf).toBe(now.deep.url);
}

async function expectSecondEdition(http, id: string): Promise<void> {
  expect((await http.ended(id)).status).toBe('completed');
  const records = await http.records(id);
  expect(changesOf(records)).toEqual(CHANGES);
  const now = byName(records, (record) => record);
  expect(now.edited.diff).toMatch(/^-This page is about The first draft.*^\+This page is about The second draft/ms);
  expect(now.same.markdown).toContain('about Barley, and says so at some length — 長さ, größer, 🌾');
}

test('every list, crawl, record, export, schedule, step and file reads as it did in 0.2.0', async () => {
  const { start, user, site } = await upgrade(EDITIONS.second);
  const http = await start('api');
  expect(replies.json[CRAWLS].crawls).toHaveLength(12);
  await expectSameReplies(http);
  expect(await (await fetch(`${http.url}/api/v1/documents/papers/report.pdf`)).text()).toBe(PDF);
  const lookUp = await http.call(`${CRAWLS}/${ids.long}/pages?url=${ORIGIN}/long/same`);
  expect(lookUp.pages).toMatchObject([{ title: 'Barley' }]);

  expect(recordsOf((await user.run('list', '--json')).stdout)).toMatchObject(replies.json[CRAWLS].crawls);
  expect(recordsOf((await user.run('export', ids.ended)).stdout)).toMatchObject(recordsThen(ids.ended));
  const out = temporaryFolder();
  await user.run('export', ids.ended, '--out', out);
  expect(filesIn(out).filter((name) => name.endsWith('.md'))).toHaveLength(8);
  expect(site.asked).toEqual([]);
  expect(filesIn(join(user.dataDir, 'store/redis'))).toHaveLength(1);
});

test('a submission that is sent again with its key gives the same crawl', async () => {
  const http = await (await upgrade(EDITIONS.second)).start('api');
  expect((await http.call(CRAWLS, submission.body, submission.headers)).id).toBe(ids.paused);
  for (const other of [{ limit: 5 }, { urls: [`${ORIGIN}/other/`] }])
    await expect(http.call(CRAWLS, { ...submission.body, ...other }, submission.headers)).rejects.toThrow('409');
});

test('unfinished crawls go on with their secrets, failed pages are retried, and no finished page is fetched again', async () => {
  const { start, site } = await upgrade(EDITIONS.mended);
  const http = await start('serve');
  await expectFinished(http, ids.running);
  expect(askedOf(site, 'running')).toEqual(['deep', 'flaky', 'same', 'twin']);
  expect((await http.call(`${CRAWLS}/${ids.running}/pages?url=${ORIGIN}/running/flaky`)).pages[0].attempts).toBe(2);
  await expectSameReplies(http, new RegExp(ids.paused));

  const rest = ['deep', 'dropped', 'flaky', 'moved', 'report.pdf', 'target', 'twin'];
  for (const [id, action, section, fetched] of [
    [ids.paused, 'resume', 'paused-locked', rest],
    [ids.cancelled, 'retry', 'cancelled', rest],
    [ids.ended, 'retry', 'ended-locked', ['flaky']],
  ] as const) {
    await http.call(`${CRAWLS}/${id}/${action}`, {});
    await expectFinished(http, id);
    expect(askedOf(site, section)).toEqual(fetched);
  }

  // A cursor that 0.2.0 gave leads to what is new, and to nothing else.
  const { cursor } = replies.json[`${CRAWLS}/${ids.paused}/pages?limit=1000`];
  const { pages } = await http.pages(ids.paused, cursor);
  expect(pages).toHaveLength(8);
  expect(new Set(pages.map(nameOf))).toEqual(new Set([...rest, 'denied']));

  await http.call(`${CRAWLS}/${ids.long}/retry`, {});
  expect((await http.ended(ids.long)).outcomes).toEqual({ ok: 1, robots_denied: 1050 });
  expect(new Set((await http.records(ids.long)).map(nameOf)).size).toBe(1051);
});

test('the webhook gets the events that it was owed, signed, and its crawl reads as before once it is archived', async () => {
  const { start, site, redisKeys } = await upgrade(EDITIONS.second);
  const http = await start('serve');
  await eventually(() => site.events.some(({ body }) => body.includes('crawl.completed')), { timeoutMs: 60_000 });
  const idOf = (event) => `msg_${ids.owing}_${event}`;
  const owed = recordsThen(ids.owing)
    .map((page, at) => [idOf(`page_${at}`), { type: 'crawl.page', data: { page }, metadata: { order: 7 } }])
    .filter(([id]) => !accepted.includes(id));
  const crawl = replies.json[`${CRAWLS}/${ids.owing}`];
  owed.push([idOf('completed_1'), { type: 'crawl.completed', data: { crawl, undelivered: 0 } }]);

  const got = site.events.map(({ headers, body }) => [
    headers['webhook-id'],
    new Webhook(WEBHOOK_SECRET).verify(body, headers),
  ]);
  expect(got).toHaveLength(9);
  expect(Object.fromEntries(got)).toMatchObject(Object.fromEntries(owed));
  for (const { headers } of site.events) expect(headers).toMatchObject(KEY);

  await eventually(() => !redisKeys().includes(`{crawl:${ids.owing}}:meta`));
  await expectSameReplies(http, new RegExp([ids.owing, ids.ended, ids.long, ids.secondRun, ids.step].join('|')));
});

test('recrawls and schedules compare with old baselines, which can then be deleted', async () => {
  const { start, site, home } = await upgrade(EDITIONS.second);
  const http = await start('serve');
  const { options, urls } = replies.json[`${CRAWLS}/${ids.ended}`];
  const recrawl = await http.submit({ ...options, urls, headers: KEY, baseline: ids.ended, diff: true });
  await expectSecondEdition(http, recrawl.id);

  // The last run could not read "edited", so its version is the one that was carried over from the run before.
  expect(askedOf(site, 'schedule-locked')).toEqual([]);
  const run = await http.call(`/api/v1/schedules/${ids.schedule}/run`, {});
  await expectSecondEdition(http, run.id);
  expect(await http.call(`/api/v1/schedules/${ids.schedule}`)).toMatchObject({
    status: 'paused',
    secrets: ['headers'],
    runs: [{ crawlId: run.id, baseline: ids.secondRun }, { crawlId: ids.secondRun }, { crawlId: ids.firstRun }],
  });

  const overdue = () => http.call(`/api/v1/schedules/${ids.overdueSchedule}`);
  await eventually(async () => (await overdue()).lastRun?.crawl.status === 'completed', { timeoutMs: 60_000 });
  expect(await overdue()).toMatchObject({ runs: [{ trigger: 'cron' }], lastRun: { crawl: { outcomes: { ok: 9 } } } });
  expect(Date.parse((await overdue()).nextRunAt)).toBeGreaterThan(Date.now());

  const before = [await http.records(recrawl.id), await http.records(run.id)];
  for (const { id } of replies.json[CRAWLS].crawls) {
    expect(await remove(http, `${CRAWLS}/${id}`)).toBe(204);
    await expect(http.get(id)).rejects.toMatchObject({ status: 404 });
  }
  expect([await http.records(recrawl.id), await http.records(run.id)]).toEqual(before);
  expect(await (await fetch(`${http.url}/api/v1/documents/papers/report.pdf`)).text()).toBe(PDF);
  // Nothing points to the pages of a crawl that was no baseline.
  await eventually(() => !filesIn(join(home, 'data/store')).some((name) => name.includes(ids.long)));
});

test.each([
  ['complete', ['crawl', `${ORIGIN}/complete/`, '--rate', '100', '--attempts', '1', '--no-sitemaps', '--out']],
  ['interrupted', ['resume', ids.interrupted]],
])('the %s output folder is brought up to date, and files that are right stay untouched', async (name, args) => {
  const { user, home, site } = await upgrade(EDITIONS.second);
  const folder = join(home, 'folders', name);
  const path = (file) => join(folder, name, `${file}.md`);
  const stamps = () => ['index', 'same', 'deep', 'target', 'report.pdf'].map((file) => statSync(path(file)).mtimeMs);
  const before = stamps();

  const first = await user.run(...args, ...(name === 'complete' ? [folder] : []));
  expect(first).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('2 added, 1 changed, 1 removed, 6 unchanged'),
  });
  expect(askedOf(site, name)).toHaveLength(name === 'complete' ? 11 : 2);
  const files = ['deep', 'edited', 'flaky', 'fresh', 'index', 'report.pdf', 'same', 'target'];
  // A new crawl folds the duplicate, and one that 0.2.0 began keeps it.
  if (name === 'interrupted') files.push('twin');
  expect(filesIn(folder).filter((file) => !file.startsWith('.gleaner'))).toEqual([
    ...files.map((file) => `${name}/${file}.md`),
    'pages.jsonl',
  ]);
  expect(stamps()).toEqual(before);
  expect(readFileSync(path('edited'), 'utf8')).toContain('about The second draft');
  const records = recordsOf(readFileSync(join(folder, 'pages.jsonl'), 'utf8'));
  expect(records).toHaveLength(12);
  expect(changesOf(records)).toEqual(CHANGES);

  const again = await user.run('crawl', `${ORIGIN}/${name}/`, '--rate', '100', '--no-sitemaps', '--out', folder);
  expect(again).toMatchObject({ code: 0, stderr: expect.stringMatching(/9 unchanged.*Wrote 0 files/s) });
  expect(existsSync(path('dropped'))).toBe(false);
});
