import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  asked,
  cleanUp,
  delayed,
  eventually,
  file,
  links,
  ownHost,
  prose,
  sequence,
  serve,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { afterEach, describe, expect, test } from '@jest/globals';
import { numbered, startFleet } from './fleet.ts';
import { application, BROWSER, plain, said, shell, startBrowserFleet } from './render-sites.ts';

afterEach(cleanUp);

const APP = { '/': ['/a', '/b'], '/a': ['/a/deep', '/'], '/b': ['/a'], '/a/deep': [] };

function fakeBrowser(body: string) {
  const path = join(temporaryFolder(), 'chromium');
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

describe('when to render', () => {
  test('a client-rendered site is crawled whole, with its bundle fetched once and no image', async () => {
    const site = await serve(application(APP));
    const { pages, by } = await (await startBrowserFleet()).crawl({ urls: [site.url] });
    expect(by('depth')).toEqual({ '/': 0, '/a': 1, '/b': 1, '/a/deep': 2 });
    for (const path of Object.keys(APP)) {
      expect(pages[path]).toMatchObject({ outcome: 'ok', rendered: true, title: `Page ${path}`, attempts: 1 });
      expect(pages[path]!.markdown).toContain(prose(path));
      expect(pages[path]!.markdown).not.toContain('enable JavaScript');
    }
    expect(
      asked(site)
        .filter((path) => path.includes('.'))
        .sort(),
    ).toEqual(['/app.css', '/app.js']);
  });

  test('a map finds the pages that only scripts link to', async () => {
    const site = await serve(application(APP));
    const { by } = await (await startBrowserFleet()).crawl({ urls: [site.url], content: 'none' });
    expect(by('outcome')).toEqual({ '/': 'ok', '/a': 'ok', '/b': 'ok', '/a/deep': 'ok' });
  });

  test('a static site starts no browser, nor does a shell under "never"', async () => {
    const path = fakeBrowser('touch "$0.started"');
    const fleet = await startBrowserFleet({ GLEANER_BROWSER_PATH: path });
    const site = await serve({ '/': links('/a'), '/a': links(), '/app': shell('say(1)') });
    expect((await fleet.crawl({ urls: [site.url] })).outcomes).toEqual({ ok: 2 });
    expect((await fleet.crawl({ urls: [`${site.url}/app`], render: 'never' })).outcomes).toEqual({
      needs_javascript: 1,
    });
    expect(existsSync(`${path}.started`)).toBe(false);
  });

  test('"always" runs the scripts of a page that has text already, and asks for the page once', async () => {
    const page = `<main><p>${prose('a')}</p><p id="late"></p></main><script>late.append('A script wrote this sentence.')</script>`;
    const site = await serve({ '/': page });
    const { pages } = await (await startBrowserFleet()).crawl({ urls: [site.url], render: 'always' });
    expect(pages['/']!.markdown).toContain('A script wrote this sentence.');
    expect(asked(site)).toEqual(['/']);
  });

  test.each([
    [{ GLEANER_BROWSER_SLOTS: '0' }, /GLEANER_BROWSER_SLOTS/],
    [{ GLEANER_BROWSER_PATH: '/no/such/chromium' }, /GLEANER_BROWSER_PATH names no program/],
  ])('with %j the outcome says how to get a browser', async (env, advice) => {
    const site = await serve({ '/': shell('say(1)') });
    const { pages } = await (await startBrowserFleet(env)).crawl({ urls: [site.url] });
    expect(pages['/']).toMatchObject({ outcome: 'needs_javascript', reason: expect.stringMatching(advice) });
  });

  test.each([
    ['No usable sandbox!', /sandbox cannot start here/],
    ['libnss3.so: cannot open shared object file', /did not start .*libnss3/],
  ])('a browser that says "%s" is started once, and the outcome says why it failed', async (words, reason) => {
    const path = fakeBrowser(`echo started >> "$0.log"; echo '${words}' >&2; exit 1`);
    const site = await serve({ '/': shell('say(1)'), '/b': shell('say(2)') });
    const fleet = await startBrowserFleet({ GLEANER_BROWSER_PATH: path });
    const { records } = await fleet.crawl({ urls: [site.url, `${site.url}/b`] });
    const failed = { outcome: 'needs_javascript', reason: expect.stringMatching(reason) };
    expect(records).toMatchObject([failed, failed]);
    expect(readFileSync(`${path}.log`, 'utf8')).toBe('started\n');
  });

  test('a worker without a browser hands pages to one that has one', async () => {
    const fleet = await startFleet();
    const other = await startFleet({
      redisUrl: fleet.url,
      env: { ...BROWSER, GLEANER_DATA_DIR: fleet.settings.dataDir, GLEANER_WORKER_SLOTS: '1' },
    });
    await fleet.addWorker();
    const site = await serve(
      application({ '/': numbered(6), ...Object.fromEntries(numbered(6).map((path) => [path, []])) }),
    );
    await eventually(() => fleet.engine.fleet.renders);
    const { by } = await other.crawl({ urls: [site.url] });
    expect(Object.values(by('rendered'))).toEqual(Array(7).fill(true));
  });
});

describe('what is read', () => {
  async function renderAll(routes: Parameters<typeof serve>[0], request = {}) {
    const site = await serve(routes, ownHost());
    const urls = Object.keys(routes).flatMap((path) => (path.includes('.') ? [] : [site.url + path]));
    return { site, ...(await (await startBrowserFleet()).crawl({ urls, depth: 0, ...request })) };
  }

  test('content that comes late, by a timer or a slow request, is waited for', async () => {
    const { pages } = await renderAll({
      '/timer': shell(`say('early'); setTimeout(() => say('late'), 1200)`),
      '/slow': shell(`say('early'); say(await text('/slow.txt'))`),
      '/slow.txt': delayed(plain('late'), 3000),
      '/chain': shell(`await pause(300); await text('/a.txt'); await pause(300); say(await text('/a.txt'))`),
      '/a.txt': plain('late'),
    });
    expect(Object.values(pages).map(said)).toEqual(['late', 'late', 'late']);
  });

  test('renderWaitMs waits for what nothing announces', async () => {
    const { pages } = await renderAll(
      { '/': shell(`say('early'); setTimeout(() => say('late'), 2500)`) },
      { renderWaitMs: 4000 },
    );
    expect(said(pages['/'])).toBe('late');
  });

  test('a page that polls, ticks or holds a request open for ever still gives its content', async () => {
    const { pages } = await renderAll({
      '/poll': shell(`say('here'); setInterval(() => text('/a.txt?t=' + Date.now()), 50)`),
      '/tick': shell(`say('here'); setInterval(() => root.firstChild.append(' tick'), 50)`),
      '/hold': shell(`text('/never.txt'); say(await text('/a.txt'))`),
      '/a.txt': plain('here'),
      '/never.txt': () => {},
    });
    expect(Object.values(pages).map(said)).toEqual(['here', 'here', 'here']);
  });

  test('open shadow trees are read in the order in which they are shown', async () => {
    const { pages } = await renderAll({
      '/': shell(`show('<x-card><span slot="b">slotted</span><span slot="none">unshown</span></x-card>');
        const outer = document.querySelector('x-card').attachShadow({ mode: 'open' });
        outer.innerHTML = '<p>Said: before <slot name="b">unused</slot> <slot name="c">fallback</slot> <x-in></x-in>.</p><p>${prose('x')}</p>';
        outer.querySelector('x-in').attachShadow({ mode: 'open' }).innerHTML = 'nested';`),
    });
    expect(said(pages['/'])).toBe('before slotted fallback nested');
    expect(pages['/']!.markdown).not.toContain('unshown');
  });

  test('text keeps its characters, whatever the encoding and whether or not it is declared', async () => {
    const page = shell(`say('café')`);
    const { pages } = await renderAll({
      '/undeclared': file(page, 'text/html'),
      '/header': file(Buffer.from(page, 'latin1'), 'text/html; charset=iso-8859-1'),
      '/meta': file(Buffer.from(page.replace('<head>', '<head><meta charset="latin1">'), 'latin1'), 'text/html'),
    });
    expect(Object.values(pages).map(said)).toEqual(['café', 'café', 'café']);
  });

  test('links start from the address that a router has moved to', async () => {
    const { pages, site } = await renderAll({
      '/': shell(`history.replaceState(null, '', '/docs/intro'); say('<a href="next">next</a>')`),
    });
    expect(said(pages['/'])).toBe(`[next](${site.url}/docs/next)`);
  });

  test('an empty page is tried again if its data failed for a while, and names the request if it failed for good', async () => {
    const { pages, site } = await renderAll({
      '/flaky': shell(`const reply = await fetch('/flaky.txt'); if (reply.ok) say(await reply.text())`),
      '/flaky.txt': sequence(status(502), plain('second time')),
      '/broken': shell('', '<script src="/gone.js?key=secret"></script>'),
    });
    expect([said(pages['/flaky']), pages['/flaky']!.attempts]).toEqual(['second time', 2]);
    expect(pages['/broken']!.outcome).toBe('little_content');
    expect(pages['/broken']!.reason).toContain(`${site.url}/gone.js failed: it got 404 Not Found.`);
  });

  test('a huge upload is never sent, and its page is read', async () => {
    const code = `say('here'); fetch('/up.txt', { method: 'POST', body: new Uint8Array(4e6) })`;
    const { pages, site } = await renderAll({ '/': shell(code) }, { renderWaitMs: 1000 });
    expect([said(pages['/']), asked(site).includes('/up.txt')]).toEqual(['here', false]);
  });

  test('a page that spins, allocates without end or grows too large gets its outcome, and harms no other', async () => {
    const { by, pages } = await renderAll(
      {
        '/spin': shell('for (;;);'),
        '/heap': shell('for (const all = []; ; ) all.push(new Array(1e6).fill(1.5));'),
        '/buffers': shell('for (const all = []; ; ) all.push(new Uint8Array(5e7).fill(1));'),
        '/large': shell(`say('é'.repeat(60000))`),
        '/dialogs': shell(`alert(1); onbeforeunload = () => 'stay'; say(confirm('?') + ' ' + prompt('?'))`),
        '/tamper': shell(`say('here'); Array.prototype.pop = JSON.stringify = document.createElement = null`),
        '/fine': shell(`await pause(1000); say('here')`),
      },
      { timeoutMs: 15_000, maxBytes: { page: 100_000 } },
    );
    expect(by('outcome')).toEqual({
      '/spin': 'timeout',
      '/heap': 'unreadable',
      '/buffers': 'unreadable',
      '/large': 'too_large',
      '/dialogs': 'ok',
      '/tamper': 'ok',
      '/fine': 'ok',
    });
    expect(said(pages['/dialogs'])).toBe('false null');
    expect(Object.values(by('attempts'))).toEqual(Array(7).fill(1));
  });
});
