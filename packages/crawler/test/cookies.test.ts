import { asked, cleanUp, type Handler, links, newSite, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';
import { article, cookieOf, goTo, readAsMember, send, startClub } from './login-site.ts';

let fleet: Fleet;
beforeAll(async () => void (fleet = await startFleet({ workers: 3, env: { GLEANER_BROWSER_SLOTS: '0' } })));
afterAll(cleanUp);

const ONE_AT_A_TIME = { maxConcurrency: 1 };
const index = (paths: string[], cookie: string | string[]) =>
  send(200, article('Index', paths.map((path) => `<a href="${path}">${path}</a>`).join(' ')), { 'set-cookie': cookie });

test("a page's cookies reach the pages that it links, on any worker, and no other crawl or host", async () => {
  const other = await newSite({ '/x': links() });
  const paths = numbered(40);
  const site = await newSite(links());
  site.routes['/'] = index([...paths, `${other.url}/x`], ['a=1', 'deep=1; Path=/deep', 'old=1; Max-Age=0']);
  await fleet.crawl({ urls: [site.url], scope: 'any' });
  await fleet.crawl({ urls: [`${site.url}/later`] });
  const sent = (path: string) => site.requests.find((request) => request.path === path)!.headers.cookie;
  expect(paths.map(sent)).toEqual(paths.map(() => 'a=1'));
  expect([sent('/later'), ...other.requests.map(({ headers }) => headers.cookie)].filter(Boolean)).toEqual([]);
});

test("a token that changes with each reply is kept up with, and replaces the caller's", async () => {
  let token = 0;
  const site = await newSite((request, response) =>
    (cookieOf(request, 't') === String(token) ? index(numbered(30), `t=${++token}`) : status(400))(request, response),
  );
  const crawl = await fleet.crawl({ urls: [site.url], cookies: { t: '0' }, ...ONE_AT_A_TIME });
  expect([crawl.outcomes.http_error, token]).toEqual([undefined, 31]);
});

test('a site that invents a name for each reply keeps its session, and gets a header that it can take', async () => {
  let count = 0;
  const site = await newSite((request, response) => index([], `n${++count}=${'x'.repeat(100)}`)(request, response));
  site.routes['/'] = index(numbered(200), 'sid=1');
  await fleet.crawl({ urls: [site.url] });
  const headers = site.requests.slice(2).map((request) => request.headers.cookie!);
  expect(headers.filter((header) => header.length > 6000 || !header.includes('sid=1'))).toEqual([]);
});

test('a link that picks another language does not change the pages after it', async () => {
  const site = await newSite(links());
  Object.assign(site.routes, { '/': links('/set?to=de', '/a'), '/set': goTo('/b', 'site_lang=de'), '/a': links('/c') });
  await fleet.crawl({ urls: [site.url], ...ONE_AT_A_TIME });
  expect(site.requests.filter(({ headers }) => headers.cookie).map(({ path }) => path)).toEqual(['/b']);
});

test.each([100_000, 5])('a bounce through a second host is followed, at %d requests a second', async (rate) => {
  const gate = await newSite((request, response) =>
    goTo(`${site.url}/admit${new URL(request.url!, gate.url).search}`, 'gate=1')(request, response),
  );
  gate.routes['/robots.txt'] = status(404);
  const guarded: Handler = (request, response) =>
    (cookieOf(request, 'in') ? links('/docs/a', '/docs/b') : goTo(`${gate.url}/?back=${site.url}${request.url}`))(
      request,
      response,
    );
  const site = await newSite(guarded);
  site.routes['/robots.txt'] = status(404);
  site.routes['/admit'] = (request, response) =>
    goTo(new URL(request.url!, site.url).searchParams.get('back')!, 'in=1')(request, response);
  const { by } = await fleet.crawl({ urls: [`${site.url}/docs/`], speed: { rate } });
  expect(by('outcome')).toEqual({ '/docs/': 'ok', '/docs/a': 'ok', '/docs/b': 'ok' });
  expect(asked(gate)).toHaveLength(1);
});

test('a sign-on that sends nobody back is soon left alone, and a plain redirect is not followed', async () => {
  const other = await newSite(links());
  const site = await newSite((request, response) =>
    goTo(`${other.url}/sso?next=${site.url}${request.url}`)(request, response),
  );
  Object.assign(site.routes, {
    '/robots.txt': status(404),
    '/': links('/out', ...numbered(9)),
    '/out': goTo(`${other.url}/article`, 'a=1'),
  });
  const { outcomes } = await fleet.crawl({ urls: [site.url], ...ONE_AT_A_TIME });
  expect(outcomes.redirect).toBe(10);
  expect(asked(other).map((path) => path.split('?')[0])).toEqual(['/sso', '/sso']);
});

test("a browser's cookies.txt opens the site, and its other sites' cookies are not even kept", async () => {
  const club = await startClub();
  const [, id] = /sid=([^;]+)/.exec(club.open())!;
  const host = new URL(club.url).hostname;
  const cookieFile = `# Netscape HTTP Cookie File\r\n.bank.example\tTRUE\t/\tFALSE\t0\tpin\t1234\r\n#HttpOnly_${host}\tFALSE\t/\tFALSE\t0\tsid\t${id}\r\n`;
  const started = await fleet.submit({ urls: [club.url], cookieFile });
  expect(JSON.stringify(await fleet.engine.frontier.read.secrets(started.id))).not.toContain('bank');
  const crawl = await fleet.finish(started.id);
  expect(readAsMember(crawl)).toEqual(club.paths);
  expect(JSON.stringify(crawl)).not.toContain(id);
});
