import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  cleanUp,
  eventually,
  GLEANER_PATH,
  html,
  links,
  runGleaner,
  serve,
  temporaryFolder,
  track,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

const PASSWORD = 's3cret-word';
const FORM = '<form method=post><input name=u><input type=password name=p><button>Log in</button></form>';

async function startSite() {
  const site = await serve(async (request, response) => {
    if (request.url === '/robots.txt') return response.writeHead(404).end();
    if ((await text(request)) === `u=ada&p=${PASSWORD}`)
      return response.writeHead(303, { location: '/', 'set-cookie': 'sid=s3cret-id' }).end();
    if (request.url === '/login') return html(FORM)(request, response);
    if (request.headers.cookie === 'sid=s3cret-id') return links('/a')(request, response);
    return response.writeHead(302, { location: '/login' }).end();
  });
  const login = { url: `${site.url}/login`, username: 'ada', password: PASSWORD };
  return { ...site, login, flags: ['--login', login.url, '--login-user', 'ada'] };
}

const textUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join();

test('the command takes the password from the environment, and writes it nowhere', async () => {
  const { url, flags } = await startSite();
  const out = temporaryFolder();
  const run = (password: string) =>
    runGleaner(['crawl', url, ...flags, '--out', out, '--depth', '1', '--speed', 'fast'], {
      env: { GLEANER_LOGIN_PASSWORD: password },
    });
  expect(await run('')).toMatchObject({ code: 2, stderr: expect.stringContaining('GLEANER_LOGIN_PASSWORD') });
  const { code, stderr } = await run(PASSWORD);
  expect([code, textUnder(out)]).toEqual([0, expect.stringContaining('Page /a')]);
  expect(stderr + textUnder(out)).not.toContain('s3cret');

  expect(await run('guess')).toMatchObject({ code: 1, stderr: expect.stringContaining('was not accepted') });
  expect(readFileSync(join(out, 'a.md'), 'utf8')).toContain('Page /a');
  expect((await run(PASSWORD)).stderr).toContain('2 unchanged');
}, 60_000);

test('--cookies reads a file that Windows has saved as UTF-16', async () => {
  const { url } = await startSite();
  const path = join(temporaryFolder(), 'cookies.txt');
  writeFileSync(path, '\uFEFF127.0.0.1\tFALSE\t/\tFALSE\t0\tsid\ts3cret-id\r\n', 'utf16le');
  expect((await runGleaner(['scrape', `${url}/a`, '--cookies', path])).stdout).toContain('Page /a');
  const { code, stderr } = await runGleaner(['scrape', url, '--cookies', 'sid=s3cret']);
  expect([code, stderr.includes('goes in --cookie'), stderr.includes('s3cret')]).toEqual([2, true, false]);
}, 60_000);

test('an MCP server uses its login for that site alone', async () => {
  const { url, flags, requests } = await startSite();
  const other = await serve(links(), { address: '127.0.0.2' });
  const env = {
    PATH: process.env['PATH']!,
    GLEANER_DATA_DIR: temporaryFolder(),
    GLEANER_ALLOW_PUBLIC: 'false',
    GLEANER_LOGIN_PASSWORD: PASSWORD,
  };
  const args = [GLEANER_PATH, 'mcp', ...flags, '--allow-network', '127.0.0.0/30'];
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  track(client, () => client.close());
  const scrape = async (page: string) =>
    JSON.stringify(await client.callTool({ name: 'scrape', arguments: { url: page } }));
  expect(await scrape(`${other.url}/open`)).toContain('Page /open');
  expect(requests).toEqual([]);
  expect(await scrape(`${url}/a`)).toContain('Page /a');
}, 60_000);

test('steps and schedules log in, and neither show nor store the login', async () => {
  const fleet = await startFleet(['serve']);
  const { url, login } = await startSite();
  const step = (password: string) =>
    fleet.call('/api/v1/steps/web_crawl', {
      records: [{ url: `${url}/a` }],
      settings: { login: { ...login, password } },
    });
  const { json: reply } = await step(PASSWORD);
  expect(JSON.stringify(reply)).toContain('Page /a');
  expect((await fleet.call(`/api/v1/steps/web_crawl/${reply.crawl_id}`)).json).toEqual(reply);
  expect(await step('guess')).toMatchObject({ status: 502, json: { detail: expect.stringContaining('not accepted') } });

  const request = { urls: [url], depth: 1, speed: 'fast', login };
  const { json: schedule } = await fleet.call('/api/v1/schedules', { cron: '@yearly', request });
  const path = `/api/v1/schedules/${schedule.id}`;
  await fleet.call(`${path}/run`, {});
  await eventually(async () => (await fleet.call(path)).json.lastRun.crawl.outcomes.ok === 2);
  expect(schedule.secrets).toEqual(['login']);
  expect(JSON.stringify([reply, await fleet.call(path)]) + textUnder(fleet.env['GLEANER_DATA_DIR']!)).not.toContain(
    's3cret',
  );
}, 60_000);
