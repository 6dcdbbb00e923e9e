// Has release 0.2.0 write 0.2.0.tar.gz. See README.md.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dumpRedis } from './redis-dump.mjs';
import { EDITIONS, KEY, ORIGIN, startSite, WEBHOOK_SECRET } from './site.mjs';

/** Records name the place of a stored file, so this path is part of the data. */
const ROOT = '/tmp/gleaner-0.2.0';
const COMMAND = resolve(process.argv[2], 'dist/gleaner.js');
const CRAWLS = '/api/v1/crawls';
const FORMATS = ['jsonl', 'csv', 'zip', 'llms.txt', 'sitemap.xml'];
const SLOWLY = { rate: 5, concurrency: 1 };

mkdirSync(ROOT);
// Redis's allocator hangs under faketime, so libc's goes ahead of it.
process.env.LD_PRELOAD += ':libc.so.6';
process.env.PATH = `${redisOnOurClock()}:${process.env.PATH}`;
const env = {
  ...process.env,
  GLEANER_DATA_DIR: join(ROOT, 'data'),
  GLEANER_PORT: '0',
  GLEANER_ALLOW_PUBLIC: 'false',
  GLEANER_ALLOW_NETWORKS: '127.0.0.0/8',
  GLEANER_BROWSER_SLOTS: '0',
};
const site = await startSite(EDITIONS.first);
const ids = {};
const running = new Set();
let server;

try {
  await writeFolders();
  server = await startServer('serve');
  await writeEndedCrawls();
  await writeSchedules();
  const { accepted, submission } = await writeUnfinishedCrawls();
  await server.stop('SIGKILL');
  server = await startServer('api');
  const replies = await readEverything();
  await server.stop('SIGTERM');
  await pack({ root: ROOT, ids, accepted, submission, replies });
} finally {
  for (const child of running) child.kill('SIGKILL');
  await site.close();
  rmSync(ROOT, { recursive: true });
}

/** One folder is complete. The other's second crawl, which has borrowed the first as its baseline, is interrupted. */
async function writeFolders() {
  const crawl = (name, rate) =>
    start(
      'crawl',
      `${ORIGIN}/${name}/`,
      '--out',
      `folders/${name}`,
      '--rate',
      rate,
      '--attempts',
      '1',
      '--no-sitemaps',
    );
  await crawl('complete', '100').exited;
  await crawl('interrupted', '100').exited;
  site.pages = { ...EDITIONS.second, deep: 'hangs' };
  site.asked = [];
  const second = crawl('interrupted', '100');
  await until(() => site.asked.includes('/interrupted/deep') && site.asked.includes('/interrupted/fresh'));
  await sleep(1000);
  await second.stop('SIGINT');
  ids.interrupted = /Crawl (\w{20})/.exec(second.output())[1];
  site.pages = EDITIONS.first;
}

async function writeEndedCrawls() {
  const options = { headers: KEY, files: { folder: 'papers' }, chunks: { maxChars: 200 }, extras: ['links'] };
  ids.ended = await ended(await submit('ended-locked', options));
  // A second run, whose log has a gap where the retried page's first record was.
  await call(`${CRAWLS}/${ids.ended}/retry`, {});
  await ended(ids.ended);

  ids.cancelled = await underWay(await submit('cancelled', { speed: SLOWLY }));
  await call(`${CRAWLS}/${ids.cancelled}/cancel`, {});

  // More than one file of an archive's log.
  const urls = Array.from({ length: 1050 }, (_, index) => `${ORIGIN}/long/denied${index}`);
  ids.long = await ended(await submit('long', { urls: [...urls, `${ORIGIN}/long/same`], follow: false }));

  const records = [
    { row: 1, url: `${ORIGIN}/step/same` },
    { row: 2, url: `${ORIGIN}/step/nothing` },
  ];
  ids.step = (await call('/api/v1/steps/web_crawl', { records })).crawl_id;
  const job = await call('/v2/batch/scrape', { urls: records.map(({ url }) => url), formats: ['markdown', 'links'] });
  ids.firecrawl = await ended(job.id);
}

/** A page fails in the second run, which so carries over a version that lies among the first run's pages. */
async function writeSchedules() {
  const create = async (name, options) => {
    const request = requestFor(name, { diff: true, ...options });
    return (await call('/api/v1/schedules', { name, cron: '0 3 1 7 *', timezone: 'Europe/Paris', request })).id;
  };
  const run = async (id) => ended((await call(`/api/v1/schedules/${id}/run`, {})).id);
  ids.schedule = await create('schedule-locked', { headers: KEY });
  ids.firstRun = await run(ids.schedule);
  site.pages = { ...EDITIONS.first, edited: { status: 500 } };
  ids.secondRun = await run(ids.schedule);
  site.pages = EDITIONS.first;
  await call(`/api/v1/schedules/${ids.schedule}/pause`, {});
  ids.overdueSchedule = await create('overdue');
}

async function writeUnfinishedCrawls() {
  site.accepts = 3;
  const webhook = { url: `${ORIGIN}/hook`, secret: WEBHOOK_SECRET, headers: KEY, metadata: { order: 7 } };
  ids.owing = await ended(await submit('owing', { webhook }));

  const submission = {
    body: requestFor('paused-locked', { speed: SLOWLY, headers: KEY }),
    headers: { 'idempotency-key': 'once' },
  };
  ids.paused = await underWay((await call(CRAWLS, submission.body, submission.headers)).id);
  await call(`${CRAWLS}/${ids.paused}/pause`, {});
  // Time for the scheduler to archive what has ended.
  await sleep(8000);

  // When the server dies, one page is leased and another waits for its second attempt.
  site.pages = { ...EDITIONS.first, same: 'hangs' };
  ids.running = await submit('running', { retry: { maxAttempts: 2, delayMs: 60_000 } });
  await until(async () => (await call(`${CRAWLS}/${ids.running}`)).counts.done === 7);
  return { submission, accepted: site.events.map(({ headers }) => headers['webhook-id']) };
}

/** What 0.2.0 itself answers, by path. An export is in base64. */
async function readEverything() {
  const paths = [CRAWLS, '/api/v1/schedules', '/api/v1/documents', '/api/v1/documents/papers'];
  paths.push(`/api/v1/steps/web_crawl/${ids.step}`, `/v2/batch/scrape/${ids.firecrawl}`);
  const exports = {};
  for (const { id, urls, counts } of (await call(CRAWLS)).crawls) {
    const views = ['pages?limit=1000', 'pages?brief=true', 'pages?outcome=ok', 'pages?cursor=2&limit=2', 'changes'];
    if (counts.done > 0) views.push(`pages?url=${encodeURIComponent(urls[0])}`);
    if (counts.done > 1000) views.push('pages?cursor=1000');
    paths.push(`${CRAWLS}/${id}`, ...views.map((view) => `${CRAWLS}/${id}/${view}`));
    for (const path of FORMATS.map((format) => `${CRAWLS}/${id}/export?format=${format}`))
      exports[path] = Buffer.from(await (await send(path)).arrayBuffer()).toString('base64');
  }
  const json = {};
  for (const path of paths) json[path] = await call(path);
  return { json, exports };
}

async function pack(manifest) {
  // The embedded Redis stops just after its last user.
  await sleep(1000);
  const anonymous = (word) => word.replace(`"hostname":"${hostname()}"`, '"hostname":"some-host"');
  const commands = (await dumpRedis(env.GLEANER_DATA_DIR)).map((command) => JSON.stringify(command.map(anonymous)));
  writeFileSync(join(ROOT, 'redis.json'), `[${commands.join(',\n')}]`);
  writeFileSync(join(ROOT, 'manifest.json'), JSON.stringify(manifest, null, 1));
  const options = ['--owner=0', '--group=0', '--numeric-owner', '--sort=name', '--exclude=data/redis'];
  const archive = join(import.meta.dirname, '0.2.0.tar.gz');
  execFileSync('tar', ['-czf', archive, ...options, 'data', 'folders', 'redis.json', 'manifest.json'], { cwd: ROOT });
}

/** The embedded Redis gets no variables but PATH. Returns a folder with a `redis-server` that sets those of faketime. */
function redisOnOurClock() {
  const { PATH, LD_PRELOAD, FAKETIME } = process.env;
  if (!FAKETIME) throw new Error('Run this under faketime, as README.md says');
  const folder = join(ROOT, 'bin');
  mkdirSync(folder);
  const script = `#!/bin/sh\nexec env PATH='${PATH}' LD_PRELOAD='${LD_PRELOAD}' FAKETIME='${FAKETIME}' redis-server "$@"\n`;
  writeFileSync(join(folder, 'redis-server'), script, { mode: 0o755 });
  return folder;
}

function start(...args) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env, cwd: ROOT });
  running.add(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => (output += bytes));
  const exited = once(child, 'close');
  return { exited, output: () => output, stop: (signal) => child.kill(signal) && exited };
}

async function startServer(role) {
  const command = start(role);
  const [url] = await until(() => /http:\/\/127\.0\.0\.1:\d+(?=\n)/.exec(command.output()));
  return { ...command, url };
}

async function send(path, body, headers) {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
  const response = await fetch(server.url + path, body && post);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response;
}

async function call(path, body, headers) {
  return (await send(path, body, headers)).json();
}

function requestFor(section, options) {
  const quickly = { sitemaps: false, speed: { rate: 100, concurrency: 4 }, retry: { maxAttempts: 1 } };
  return { urls: [`${ORIGIN}/${section}/`], ...quickly, ...options };
}

async function submit(section, options) {
  return (await call(CRAWLS, requestFor(section, options))).id;
}

async function ended(id) {
  await until(async () => (await call(`${CRAWLS}/${id}`)).status === 'completed');
  return id;
}

async function underWay(id) {
  await until(async () => (await call(`${CRAWLS}/${id}`)).counts.done >= 3);
  return id;
}

async function until(check) {
  for (let tries = 0; tries < 2000; tries++) {
    const result = await check();
    if (result) return result;
    await sleep(25);
  }
  throw new Error(`Waited in vain for ${String(check)}`);
}
