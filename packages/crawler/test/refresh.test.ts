import { cleanUp, file, links, prose, sequence, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const article = `<main><h1>Tides</h1><p>${prose('a')}</p><p>${prose('b')}</p></main>`;
const notice = `<nav>${prose('a')}</nav><p>This page has moved. You are taken there in a moment.</p>`;
const meta = (content: string, body: string) =>
  `<!doctype html><meta http-equiv="refresh" content="${content}">${body}`;

test.each(['markdown', 'none'] as const)('with content %s, a refresh is a redirect or a link', async (content) => {
  const redirects = {
    '/header': file(article, 'text/html', { refresh: '0; url=/new' }),
    '/header-alone': file('', 'text/plain', { refresh: '3;URL="/new"' }),
    '/notice': meta('5; url=/new', notice),
  };
  const pages = {
    '/header-late': file(article, 'text/html', { refresh: '5; url=/linked' }),
    '/header-reload': file(article, 'text/html', { refresh: '0' }),
    '/article': meta('5; url=/new', article),
    '/time-out': meta('600; url=/new', notice),
  };
  const site = await serve({ ...redirects, ...pages, '/new': links(), '/linked': links() });
  const urls = Object.keys({ ...redirects, ...pages }).map((path) => site.url + path);
  const { records, by } = await fleet.crawl({ urls, content, scope: 'host' });
  const redirected = records.filter((record) => record.redirectsTo === `${site.url}/new`);
  expect(redirected.map(({ url }) => url.slice(site.url.length)).sort()).toEqual(Object.keys(redirects).sort());
  expect(by('outcome')).toMatchObject({ '/new': 'ok', '/linked': 'ok', '/article': 'ok', '/header-reload': 'ok' });
});

test("Cloudflare's 520 to 524 are tried again, and its 525 is not", async () => {
  const codes = [520, 521, 522, 523, 524, 525];
  const site = await serve(Object.fromEntries(codes.map((code) => [`/${code}`, sequence(status(code), links())])));
  const { outcomes } = await fleet.crawl({ urls: codes.map((code) => `${site.url}/${code}`) });
  expect(outcomes).toEqual({ ok: 5, http_error: 1 });
});
