import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  asked,
  cleanUp,
  file,
  links,
  prose,
  redirect,
  sequence,
  serve,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { afterEach, describe, expect, test } from '@jest/globals';
import { numbered, startFleet } from './fleet.ts';
import { plain, script, shell, startBrowserFleet } from './render-sites.ts';

afterEach(cleanUp);

const OPENING = '<!doctype html><title>Fees</title><h1>Harbour fees</h1><p>The board sets these fees each spring.</p>';
const FILL = `fetch('/text?' + location.pathname).then((reply) => reply.text()).then((html) => { document.querySelector('div').innerHTML = html; })`;
const FILLING = { '/fill.js': script(FILL), '/text': plain(`<p>${prose('late')}</p>`) };
const timesAsked = (site, pattern: RegExp) => asked(site).filter((path) => pattern.test(path)).length;

describe('hash routes', () => {
  const ROUTES = {
    '': ['#/guide', '#!/old', '#top', '#/', '#/logout'],
    '#/guide': ['#/guide/deep', '#/guide?id=setup'],
    '#!/old': [],
    '#/guide/deep': ['#/guide#setup'],
  };
  const APP =
    shell(`const texts = ${JSON.stringify(Object.fromEntries(Object.keys(ROUTES).map((route) => [route, prose(route)])))};
    (onhashchange = () => show('<h2 id="setup"><a href="' + (location.hash || '#/') + '?id=setup">Setup</a></h2><p>' + texts[location.hash] + '</p>'
      + ${JSON.stringify(ROUTES)}[location.hash].map((href) => '<a href="' + href + '">On</a>').join('')))()`);

  test('are pages, with their own text and depth, and plain anchors are not', async () => {
    const site = await serve({ '/': APP });
    const { by, pages } = await (await startBrowserFleet()).crawl({ urls: [`${site.url}/#top`] });
    expect(by('depth')).toEqual({ '/': 0, '/#/guide': 1, '/#!/old': 1, '/#/guide/deep': 2 });
    for (const route of Object.keys(ROUTES)) expect(pages[`/${route}`]!.markdown).toContain(prose(route));
  });

  test('are start URLs, survive a redirect, and pass through filters', async () => {
    const site = await serve({ '/app/': APP, '/app': redirect('/app/') });
    const { by } = await (await startBrowserFleet()).crawl({ urls: [`${site.url}/app#/guide`], exclude: ['/guide/*'] });
    expect(by('outcome')).toEqual({ '/app#/guide': 'redirect', '/app/#/guide': 'ok' });
  });

  test('of a page that has text of its own are rendered, and are not `ok` without a browser', async () => {
    const code = `if (location.hash) document.querySelector('main').innerHTML = '<p>${prose('route')}</p>'`;
    const site = await serve({
      '/': `<main><p>${prose('home', 20)}</p><a href="#/fees">Fees</a></main><script>${code}</script>`,
    });
    const fleet = await startBrowserFleet();
    expect((await fleet.crawl({ urls: [site.url] })).pages['/#/fees']!.markdown).toBe(prose('route'));
    const { by } = await fleet.crawl({ urls: [site.url], render: 'never' });
    expect(by('outcome')).toEqual({ '/': 'ok', '/#/fees': 'needs_javascript' });
  });
});

describe('a page with a little text of its own', () => {
  const SHELLS = {
    '/loading': `${OPENING}<div id="app">Loading…</div><script>${FILL}</script>`,
    '/waiting': `${OPENING}<div id="fees">Loading fees…</div><script src="/fill.js"></script>`,
    '/mount': `${OPENING}<div id="root"></div><script src="/fill.js"></script>`,
    '/named': `${OPENING}<div id="fees"></div><script>${FILL.replace(`'div'`, `'#fees'`)}</script>`,
  };

  test('is rendered, and fetched once', async () => {
    const routes = { ...SHELLS, '/slight': `${OPENING}<div id="q7"></div><script src="/fill.js"></script>` };
    const site = await serve({ ...routes, ...FILLING });
    const { records } = await (
      await startBrowserFleet()
    ).crawl({ urls: Object.keys(routes).map((path) => site.url + path) });
    for (const record of records)
      expect(record).toMatchObject({
        outcome: 'ok',
        rendered: true,
        attempts: 1,
        markdown: expect.stringContaining(prose('late')),
      });
    expect(asked(site).filter((path) => path in routes)).toHaveLength(5);
  });

  test('and no empty box is rendered if the code of its own scripts may add text or lead elsewhere', async () => {
    const site = await serve({
      '/adds': `${OPENING}<script src="/k7.js"></script>`,
      '/leaves': `${OPENING}<script src="/k8.js"></script>`,
      '/k7.js': script(FILL.replace(`querySelector('div').innerHTML =`, 'body.innerHTML +=')),
      '/k8.js': script(`location.assign('/adds')`),
      ...FILLING,
    });
    const { pages } = await (await startBrowserFleet()).crawl({ urls: [`${site.url}/leaves`] });
    expect(pages['/leaves']!.outcome).toBe('redirect');
    expect(pages['/adds']!.markdown).toContain(prose('late'));
    expect(timesAsked(site, /\.js$/)).toBe(2);
  });

  test('is not `ok` without a browser, nor if its scripts fail in one', async () => {
    const site = await serve({ ...SHELLS, '/fill.js': script(FILL.replace('reply.text()', 'reply.json()')) });
    const urls = Object.keys(SHELLS).map((path) => site.url + path);
    expect((await (await startFleet()).crawl({ urls })).outcomes).toEqual({ needs_javascript: 4 });
    site.routes['/text'] = (request) => void request.destroy();
    const { records } = await (await startBrowserFleet()).crawl({ urls, retry: { maxAttempts: 1 } });
    expect(records.map(({ outcome }) => outcome)).toEqual(Array(4).fill('little_content'));
  });

  test('that a script sends elsewhere is a redirect, without a browser if the script does nothing else', async () => {
    const site = await serve({
      '/plain': `${OPENING}<script>window.location.href = "/target#top";</script>`,
      '/computed': `${OPENING}<script>setTimeout(() => location.replace('/tar' + 'get'), 300)</script>`,
      '/target': links(),
    });
    const urls = [`${site.url}/plain`, `${site.url}/computed`];
    const outcomes = async (fleet) => (await fleet.crawl({ urls })).by('outcome');
    expect(await outcomes(await startFleet())).toEqual({
      '/plain': 'redirect',
      '/computed': 'needs_javascript',
      '/target': 'ok',
    });
    expect(await outcomes(await startBrowserFleet())).toEqual({
      '/plain': 'redirect',
      '/computed': 'redirect',
      '/target': 'ok',
    });
  });
});

test('a long page is rendered if its own script loads more on a press or a scroll, and not if it does neither', async () => {
  const load = `async () => { if (!feed.title) { feed.title = 'done'; feed.innerHTML += await (await fetch('/text')).text(); } }`;
  const page = (control: string, src: string) =>
    `<main><div id="feed"><p>${prose('a', 30)}</p></div>${control}</main><script src="${src}"></script>`;
  const site = await serve({
    '/pressed': page('<button id="on">More stories</button>', '/k1.js'),
    '/scrolled': page('', '/k2.js'),
    '/still': page('', '/k3.js'),
    '/k1.js': script(`on.onclick = ${load}`),
    '/k2.js': script(`addEventListener('scroll', ${load})`),
    '/k3.js': script(`fetch('/ran').then(() => feed.append(''))`),
    ...FILLING,
  });
  const urls = ['/pressed', '/scrolled', '/still'].map((path) => site.url + path);
  const { pages } = await (await startBrowserFleet()).crawl({ urls });
  for (const path of ['/pressed', '/scrolled']) expect(pages[path]!.markdown).toContain(prose('late'));
  expect(asked(site)).not.toContain('/ran');
});

test('a page whose scripts wait some seconds to fill it, or to leave, is waited for', async () => {
  const late = `<div id="root"></div><script>setTimeout(() => root.append('${prose('late')}'), 3500)</script>`;
  const site = await serve({
    '/blank': late,
    '/indented': `${OPENING}<p>${'They are due\n                        '.repeat(8)}</p>${late}`,
    '/opened': file(OPENING + late, 'text/html', { 'content-security-policy': "require-trusted-types-for 'script'" }),
    '/leaves': `${OPENING}<script>setTimeout(() => location.replace('/tar' + 'get'), 3000)</script>`,
    '/counts/down': `${OPENING}<p>You will be redirected in <b id="left">3</b> seconds.</p>
      <script>setInterval(() => --left.textContent || location.replace('/target'), 1000)</script>`,
    '/target': links(),
  });
  const urls = ['/blank', '/indented', '/opened', '/leaves', '/counts/down'].map((path) => site.url + path);
  const { pages } = await (await startBrowserFleet()).crawl({ urls, depth: 0 });
  for (const path of ['/blank', '/indented', '/opened']) expect(pages[path]!.markdown).toContain(prose('late'));
  for (const path of ['/leaves', '/counts/down']) expect(pages[path]!.outcome).toBe('redirect');
});

test('a waiting page is read however deep its HTML nests', async () => {
  const late = `<p id="root"></p><script>setTimeout(() => root.append('${prose('late')}'), 3500)</script>`;
  const site = await serve({ '/': late + '<div>'.repeat(1500) });
  const { pages } = await (await startBrowserFleet()).crawl({ urls: [site.url], render: 'always' });
  expect(pages['/']).toMatchObject({ outcome: 'ok', markdown: expect.stringContaining(prose('late')) });
});

test('a fleet learns from a few pages of each kind to render all of them or none', async () => {
  const [filled, idle] = [numbered(8, '/filled/'), numbered(30, '/idle/')];
  const page = (path: string, code: string) =>
    `${OPENING}<p>Sheet ${path}.</p><div id="app"></div><script>${code}</script>`;
  const site = await serve({
    ...FILLING,
    ...Object.fromEntries(filled.map((path) => [path, page(path, FILL)])),
    ...Object.fromEntries(idle.map((path) => [path, page(path, `fetch('/text?ran')`)])),
  });
  const fleet = await startBrowserFleet({ GLEANER_BROWSER_SLOTS: '1' });
  await fleet.addWorker();
  const { pages, outcomes } = await fleet.crawl({ urls: [...filled, ...idle].map((path) => site.url + path) });
  expect(outcomes).toEqual({ ok: 38 });
  for (const path of filled) expect(pages[path]!.markdown).toContain(prose('late'));
  expect(timesAsked(site, /ran$/)).toBeLessThanOrEqual(4);
  expect(timesAsked(site, /^\/(filled|idle)/)).toBe(38);
});

test('a static site with the usual scripts and empty boxes starts no browser', async () => {
  const browser = join(temporaryFolder(), 'chromium');
  writeFileSync(browser, '#!/bin/sh\ntouch "$0.started"', { mode: 0o755 });
  const furniture = `<div id="search-results"></div><div id="cookie-banner"></div><div class="clearer"></div><script src="/site.js"></script>
    <script>menu.onclick = () => { location.href = '/'; }</script>`;
  const site = await serve({
    '/': `${OPENING}<a href="/long">Long</a><a href="#/definitions/Fee">Fee</a><p id="/definitions/Fee">A fee is due.</p>${furniture}`,
    '/site.js': script(`year.textContent = new Date().getFullYear(); up.onclick = () => (location.href = '#top');`),
    '/long': `<main><p>${prose('a', 30)}</p><div id="widget"></div><button>Show more</button></main>${furniture}`,
  });
  const fleet = await startBrowserFleet({ GLEANER_BROWSER_PATH: browser });
  expect((await fleet.crawl({ urls: [site.url] })).outcomes).toEqual({ ok: 2 });
  expect(existsSync(`${browser}.started`)).toBe(false);
});

describe('what a page embeds, without a browser', () => {
  const framing = (...sources: string[]) =>
    `<title>Fees</title>${sources.map((src) => `<iframe src="${src}"></iframe>`).join('')}`;

  test("is read from outside the crawl's folder, under robots.txt and from its own origin alone", async () => {
    const other = await serve({ '/': links() });
    const site = await serve({
      '/robots.txt': plain('User-agent: *\nDisallow: /private'),
      '/docs/fees': framing('/embed/old', '/private', other.url, '/logout', '/docs/fees'),
      '/embed/old': redirect('/embed/fees'),
      '/embed/fees': `<p>${prose('fees')}</p><object data="notes.md"></object>`,
      '/embed/notes.md': file('The *notes* come last.', 'text/markdown'),
    });
    const { records } = await (await startFleet()).crawl({ urls: [`${site.url}/docs/fees`] });
    expect(records).toMatchObject([
      { outcome: 'ok', title: 'Fees', markdown: `${prose('fees')}\n\nThe *notes* come last.` },
    ]);
    expect([asked(site), asked(other)]).toEqual([['/docs/fees', '/embed/old', '/embed/fees', '/embed/notes.md'], []]);
  });

  test('is tried again if it fails for a while, and is read anew though its page has not changed', async () => {
    const site = await serve({
      '/docs/': file(framing('/embed'), 'text/html', { etag: '"1"' }),
      '/embed': sequence(status(502), `<p>${prose('first')}</p>`, `<p>${prose('second')}</p>`),
    });
    const fleet = await startFleet();
    const first = await fleet.crawl({ urls: [`${site.url}/docs/`] });
    expect(first.records).toMatchObject([{ markdown: prose('first'), attempts: 2 }]);
    const second = await fleet.crawl({ urls: [`${site.url}/docs/`], baseline: first.id });
    expect(second.records).toMatchObject([{ markdown: prose('second'), change: 'changed' }]);
  });

  test('sends its page to a browser if it is a shell itself', async () => {
    const site = await serve({ '/docs/': framing('/embed'), '/embed': shell('say(1)') });
    const { records } = await (await startBrowserFleet()).crawl({ urls: [`${site.url}/docs/`] });
    expect(records).toMatchObject([{ outcome: 'ok', rendered: true, markdown: expect.stringContaining('Said: 1') }]);
  });
});
