import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { GleanerClient, Transport } from '@gleaner/client';
import type { NewSchedule, Schedule } from '@gleaner/schedules';
import type { Crawl, CrawlRequestInput } from '@gleaner/schema';
import { type Child, cleanUp, eventually, prose, startGleaner } from '@gleaner/testing';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

function launchBrowser(): Promise<Browser> {
  const folders = process.env['PATH']!.split(delimiter);
  const executablePath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error('No Chromium is on PATH; scripts/test installs one');
  return chromium.launch({ executablePath, args: QUIET });
}

export interface Server {
  url: string;
  child: Child;
}

/** The built command, which may fetch from loopback only. */
export async function startServer(env: Record<string, string> = {}, role = 'serve'): Promise<Server> {
  const child = startGleaner([role], {
    env: { GLEANER_PORT: '0', GLEANER_ALLOW_NETWORKS: '127.0.0.1/32', GLEANER_BROWSER_SLOTS: '0', ...env },
  });
  const [url] = await child.waitForOutput(/http:\/\/127\.0\.0\.1:\d+(?=\n)/);
  return { url, child };
}

export interface Dashboard {
  url: string;
  client: GleanerClient;
  /** Opens a link of the dashboard in a browser profile of its own. */
  open(link?: string, options?: BrowserContextOptions): Promise<Page>;
  /** Runs a quick crawl to its end. */
  crawl(request: CrawlRequestInput): Promise<Crawl>;
  schedule(body: NewSchedule): Promise<Schedule>;
}

/**
 * One server and one browser for a test file. A test fails if a page of it throws, opens a dialog, breaks its content
 * security policy or asks another origin for anything.
 */
export function useDashboard(settings?: () => Promise<Record<string, string>>): Dashboard {
  let browser: Browser;
  const faults: string[] = [];

  const dashboard: Dashboard = {
    url: '',
    client: undefined!,
    async open(link = '', options = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
      const page = await context.newPage();
      const target = new URL(link, dashboard.url);
      page.setDefaultTimeout(20_000);
      page.on('pageerror', (error) => faults.push(`threw ${error.message}`));
      page.on('dialog', (dialog) => faults.push(`opened a dialog: ${dialog.message()}`));
      page.on('console', (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
      page.on('request', (sent) => new URL(sent.url()).origin !== target.origin && faults.push(`asked ${sent.url()}`));
      await page.goto(target.href);
      return page;
    },
    async crawl(request) {
      let crawl = await dashboard.client.submit({ speed: { rate: 1000, concurrency: 8 }, ...request });
      for await (crawl of dashboard.client.watch(crawl.id));
      return crawl;
    },
    schedule: (body) => new Transport(dashboard).json('POST', '/api/v1/schedules', { body }),
  };

  beforeAll(async () => {
    browser = await launchBrowser();
    const server = await startServer(await settings?.());
    Object.assign(dashboard, { url: server.url, client: new GleanerClient({ url: server.url }) });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), cleanUp()]));
  return dashboard;
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp): Locator => page.getByRole('link', { name, exact: true });
export const field = (page: Page, label: string): Locator => page.getByLabel(label, { exact: true });

export const article = (title: string, body = ''): string =>
  `<!doctype html><title>${title}</title><main><h1>${title}</h1><p>${prose(title)}</p>${body}</main>`;

export const pageLink = (id: string, url: string): string => `#/crawls/${id}/pages?${new URLSearchParams({ url })}`;

/** The id in the address, once the dashboard has gone to a crawl or a schedule. */
export async function shownId(page: Page): Promise<string> {
  await page.waitForURL(/#\/\w+\/\w{20}$/);
  return page.url().split('/').at(-1)!;
}

/** Waits for the status beside the view's title. */
export const showsStatus = (page: Page, status: string): Promise<void> =>
  page.locator('.heading .badge', { hasText: status }).waitFor();

/** Waits until the elements hold just these texts. */
export const showsTexts = (elements: Locator, texts: string[]): Promise<void> =>
  eventually(async () => expect(await elements.allTextContents()).toEqual(texts), { intervalMs: 100 });

export const treeLabels = (page: Page): Locator => page.getByRole('treeitem').locator('.label');
