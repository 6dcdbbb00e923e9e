import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { GleanerClient, Transport } from '@gleaner/client';
import { buildDocx, file, prose, serve, status, temporaryFolder } from '@gleaner/testing';
import { describe, expect, test } from '@jest/globals';
import { button, field, link, showsTexts, startServer, useDashboard } from './browser.ts';
import { WAYS } from './ways.ts';

const dashboard = useDashboard();

const NO_SITE = { urls: ['http://127.0.0.1:9/'] };

describe.each(WAYS)('$name', ({ name, options, press, fill }) => {
  test('the list warns of a schedule whose last run failed', async () => {
    const site = await serve(status(403));
    const { id } = await dashboard.schedule({ name, cron: '@yearly', request: { urls: [site.url] } });
    const page = await dashboard.open(`#/schedules/${id}`, options);
    await press(button(page, 'Run now'));
    await press(link(page, 'Schedules'));
    await link(page, new RegExp(`^${name}.*The last run failed.*needs attention`)).waitFor();
    expect(await page.getByText('No scheduler').count()).toBe(0);
  });

  test('of two edits of one schedule, the later meets a conflict', async () => {
    const { id } = await dashboard.schedule({ cron: '@yearly', request: NO_SITE });
    const [first, second] = await Promise.all([1, 2].map(() => dashboard.open(`#/schedules/${id}/edit`, options)));
    await fill(field(second!, 'Name'), 'Second');
    await fill(field(first!, 'Name'), 'First');
    await press(button(first!, 'Save schedule'));
    await first!.getByRole('heading', { name: 'First' }).waitFor();

    await press(button(second!, 'Save schedule'));
    await second!.getByRole('alert').getByText('Nothing was saved').waitFor();
    await press(button(second!, 'Load the newer version'));
    await showsTexts(second!.getByRole('alert'), []);
    expect(await field(second!, 'Name').inputValue()).toBe('First');
  });

  test('a document that has changed downloads as its newest, with the dates shown', async () => {
    const site = await serve({});
    const editions = ['draft', 'final'].map((word) => Buffer.from(buildDocx([prose(word)])));
    const [request, files] = [{ urls: [`${site.url}/dues.docx`] }, { folder: name }];
    for (const edition of editions) {
      site.routes['/dues.docx'] = file(edition, 'application/octet-stream');
      await dashboard.crawl({ ...request, files });
      await sleep(20);
    }
    await dashboard.crawl({ ...request, name: `Club ${name}`, files: {} });

    const page = await dashboard.open('#/documents', options);
    await link(page, new RegExp(`^Club ${name} Crawled on .*\\d{4}`)).waitFor();
    await press(link(page, name));
    const downloadOf = async (label: string) => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(link(page, label))]);
      return [download.suggestedFilename(), readFileSync(await download.path())];
    };
    expect(await downloadOf('dues.docx')).toEqual(['dues.docx', editions[1]]);
    expect(await downloadOf('Earlier dues.docx')).toEqual(['dues.docx', editions[0]]);
    expect(await page.locator('.version time').count()).toBe(2);
  });

  test('a server without a scheduler says so, its examples work, and a revoked key brings a prompt', async () => {
    const key = 'a-key-that-is-long-enough-for-a-test';
    const env = { GLEANER_DATA_DIR: temporaryFolder() };
    const { url, child } = await startServer({ ...env, GLEANER_API_KEYS: key }, 'api');
    const body = { name: 'Private matter', cron: '@yearly', request: NO_SITE };
    await new Transport({ url, apiKey: key }).json('POST', '/api/v1/schedules', { body });
    const page = await dashboard.open(url, { ...options, httpCredentials: { username: 'me', password: key } });

    const site = await serve({});
    await press(link(page, 'API'));
    await page.locator('pre').first().waitFor();
    for (const example of await page.locator('pre').allTextContents()) {
      const command = example.replace('https://docs.example.com', site.url);
      const shell = { env: { PATH: process.env['PATH'], GLEANER_API_KEY: key } };
      const { stdout } = await promisify(execFile)('sh', ['-c', command], shell);
      expect(stdout).toContain('"status":"queued"');
    }
    expect((await new GleanerClient({ url, apiKey: key }).list()).crawls).toHaveLength(1);
    await press(link(page, 'Dashboard'));
    await press(link(page, 'Schedules'));
    await page.getByRole('alert').getByText('No scheduler is running').waitFor();
    await link(page, /^Private matter.*needs attention/).waitFor();

    await child.stop();
    const restarted = await startServer(
      { ...env, GLEANER_API_KEYS: `${key}-new`, GLEANER_PORT: new URL(url).port },
      'api',
    );
    await page.getByRole('alert').getByText('no longer accepts your API key').waitFor();
    expect(await page.locator('main').textContent()).not.toContain('Private matter');
    const [asked] = await Promise.all([page.waitForRequest(`${url}/`), press(button(page, 'Enter a key'))]);
    expect(asked.isNavigationRequest()).toBe(true);
    await restarted.child.stop();
  }, 120_000);
});

test("a schedule is put in words, and its next run has its zone's summer time, and the reader's", async () => {
  const { id } = await dashboard.schedule({ cron: '30 3 1 7 *', timezone: 'Europe/Paris', request: NO_SITE });
  const page = await dashboard.open(`#/schedules/${id}`, { timezoneId: 'Australia/Sydney' });
  const timing = (await page.locator('.titles p').textContent())!;
  expect(timing).toContain('At 03:30, on day 1 of the month, only in July (Europe/Paris)');
  expect(timing).toMatch(/1 Jul \d{4}, 03:30 CEST, which for you is .*1 Jul \d{4}, 11:30/);
});
