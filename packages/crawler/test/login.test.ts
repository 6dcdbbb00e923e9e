import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asked, cleanUp, type Handler, newSite, sequence, status } from '@gleaner/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';
import {
  article,
  bodyOf,
  type Club,
  type ClubOptions,
  cookieOf,
  FIELDS,
  goTo,
  PASSWORD,
  readAsMember,
  send,
  startClub,
  USER,
} from './login-site.ts';

let fleet: Fleet;
beforeAll(async () => void (fleet = await startFleet({ workers: 3, env: { GLEANER_BROWSER_SLOTS: '0' } })));
afterAll(cleanUp);

const crawlOf = (club: Club, login: object = {}) =>
  fleet.crawl({ urls: [club.url], login: { ...club.login, ...login } });

/** How many pages a crawl has missed or added, and how often it has sent the password. */
async function tally(club: Club, login?: object) {
  const crawl = await crawlOf(club, login);
  const read = readAsMember(crawl);
  const missed = club.paths.filter((path) => !read.includes(path));
  return { error: crawl.error, missed, others: crawl.records.length - read.length, logins: club.tries.length };
}
const whole = (logins: number) => ({ error: null, missed: [], others: 0, logins });

describe('finding and sending the form', () => {
  const SIGN_UP =
    '<form method=post action=/join><input name=mail><input type=password name=a><input type=password name=b><button>Join</button></form>';
  test.each<[string, (token: string) => string]>([
    ['a plain one', (token) => `<form method=post>${token}${FIELDS}</form>`],
    [
      'beside a search and a sign-up',
      (token) => `<form action=/find><input name=q></form>${SIGN_UP}<form method=post>${token}${FIELDS}</form>`,
    ],
    [
      'in Japanese',
      (token) =>
        `<form method=post>${token}<input name=who><input type=password name=word><input type=submit value=入る></form>`,
    ],
    [
      'with a trap for robots',
      (token) => `<form method=post>${token}<input name=username style="display:none">${FIELDS}</form>`,
    ],
    [
      'between the rows of a table',
      (token) => `<table><form method=post><tr><td>${token}${FIELDS}</td></tr></form></table>`,
    ],
  ])('%s', async (_name, form) => {
    const club = await startClub({ form });
    expect(await tally(club)).toEqual(whole(1));
    expect(asked(club)).not.toContain('/logout');
  });

  test('from a page that redirects or links to it', async () => {
    const [first, second] = [await startClub(), await startClub()];
    expect(await tally(first, { url: first.url })).toEqual(whole(1));
    second.routes['/about'] = send(200, article('About', '<a href="/login">Anmelden</a>'));
    expect(await tally(second, { url: `${second.url}/about` })).toEqual(whole(1));
  });

  test('with the name and the password on two pages', async () => {
    const club = await startClub({
      form: (token) =>
        `<form method=post action=/login>${token}<input type=hidden name=who value="${USER}"><input type=password name=word><button>Go</button></form>`,
    });
    club.routes['/signin'] = async (request, response) => {
      const isNamed = (await bodyOf(request)).get('identifier') === USER;
      (isNamed ? goTo('/login') : send(200, '<form method=post><input name=identifier><button>Next</button></form>'))(
        request,
        response,
      );
    };
    expect(await tally(club, { url: `${club.url}/signin` })).toEqual(whole(1));
  });

  test.each(['redirect', 'form'])(
    'at a single sign-on that comes back by a %s, also when the session lapses',
    async (way) => {
      const club = await startClub({ pages: 8, endsAt: (count) => count === 8, stranger: (path) => signOn(path) });
      const signOn = (path: string) => goTo(`${idp.url}/authorize?client_id=club&state=${encodeURIComponent(path)}`);
      const authorize: Handler = async (request, response) => {
        const state = new URL(request.url!, idp.url).searchParams.get('state')!;
        const word = (await bodyOf(request)).get('word');
        if (word) club.tries.push(word);
        if (word !== PASSWORD && !cookieOf(request, 'idp'))
          return send(200, `<form method=post>${FIELDS}</form>`)(request, response);
        const back = `${club.url}/back?state=${encodeURIComponent(state)}`;
        const form = `<body onload="document.forms[0].submit()"><form method=post action="${back}"><input type=hidden name=SAMLResponse value=x></form>`;
        (way === 'form' ? send(200, form, { 'set-cookie': 'idp=1' }) : goTo(back, 'idp=1'))(request, response);
      };
      const idp = await newSite({ '/authorize': authorize, '/robots.txt': send(200, 'User-agent: *\nDisallow: /') });
      club.routes['/back'] = (request, response) =>
        goTo(new URL(request.url!, club.url).searchParams.get('state')!, club.open())(request, response);
      expect(await tally(club, { url: club.url })).toEqual(whole(1));
      expect(JSON.stringify(idp.requests)).not.toContain('sid=');
    },
  );
});

describe('a login that fails ends the crawl with the cause', () => {
  async function causeOf(club: Club, login?: object) {
    const crawl = await crawlOf(club, login);
    expect([crawl.status, crawl.outcomes]).toEqual(['failed', { cancelled: 1 }]);
    return crawl.error;
  }

  test('a wrong password is tried once, and is not repeated in the message', async () => {
    const club = await startClub();
    expect(await causeOf(club, { password: 'guess' })).toMatch(/^The login failed.*not accepted.*No such key: …/);
    expect(club.tries).toEqual(['guess']);
  });

  test.each([
    [/no login form/, '<p>Closed</p>'],
    [/CAPTCHA/, `<form method=post><input name=captcha>${FIELDS}</form>`],
    [/needs a browser/, `<div>${FIELDS}</div><script></script>`],
  ])('%s', async (cause, page) => {
    const club = await startClub({ form: () => page });
    expect(await causeOf(club)).toMatch(cause);
    expect(club.tries).toEqual([]);
  });

  test('a second factor', async () => {
    const club = await startClub({ form: () => `<form method=post action=/code>${FIELDS}</form>` });
    club.routes['/code'] = send(200, '<form method=post><input name=otp><button>OK</button></form>', {
      'set-cookie': 'half=1',
    });
    expect(await causeOf(club)).toMatch(/second factor/);
  });

  test('an outage is waited out as `retry` says, and a later retry logs in', async () => {
    const club = await startClub();
    const working = club.routes['/login']!;
    club.routes['/login'] = status(500);
    const { id, error } = await crawlOf(club);
    expect([error, asked(club).length]).toEqual([expect.stringMatching(/answered 500/), 3]);
    club.routes['/login'] = sequence(status(500), working);
    await fleet.crawls.retry(id);
    expect(readAsMember(await fleet.finish(id))).toEqual(club.paths);
  });

  test('the password goes to no other origin, by a form or a redirect, unless that is trusted', async () => {
    const other = await newSite({ '/take': send(200, 'Thanks') });
    const direct = await startClub({ form: () => `<form method=post action="${other.url}/take">${FIELDS}</form>` });
    const passing = await startClub({ form: () => `<form method=post action=/on>${FIELDS}</form>` });
    passing.routes['/on'] = send(307, '', { location: `${other.url}/take` });
    for (const club of [direct, passing]) expect(await causeOf(club)).toContain(`not sent to ${other.url}`);
    expect(other.requests).toEqual([]);
    await crawlOf(direct, { origins: [other.url] });
    expect(other.requests[0]!.method).toBe('POST');
  });
});

describe('when the session ends', () => {
  const teaser = (path: string) => send(200, article(`Public ${path}`, '<a href="/login">Log in</a>'));
  test.each<[string, ClubOptions]>([
    ['a redirect to the form', {}],
    ['a 403', { stranger: () => status(403) }],
    ['a 404', { stranger: () => status(404), banner: '' }],
    [
      'the form in place of the page',
      { stranger: () => send(200, `<h1>Log in</h1><form method=post>${FIELDS}</form>`), banner: '' },
    ],
    ['a public version', { stranger: teaser }],
    ['a public version, with no link to log out', { stranger: teaser, banner: USER }],
  ])('and the site answers with %s, the fleet logs in once more and loses no page', async (_name, options) => {
    expect(await tally(await startClub({ pages: 60, endsAt: (count) => count === 25, ...options }))).toEqual(whole(2));
  });

  test('many times, each end costs one login', async () => {
    let ends = 0;
    const club: Club = await startClub({
      pages: 100,
      endsAt: (count) => count % 45 === 0 && club.sessions.size > 0 && ++ends > 0,
    });
    expect(readAsMember(await crawlOf(club))).toHaveLength(101);
    expect(club.tries.length).toBeLessThanOrEqual(ends + 1);
  });

  test('and the password no longer works, the crawl fails and keeps what it has', async () => {
    const club: Club = await startClub({
      pages: 30,
      endsAt: (count) => count === 10 && Boolean((club.routes['/login'] = send(200, '<p>Closed</p>'))),
    });
    const crawl = await crawlOf(club);
    expect([crawl.status, Object.keys(crawl.outcomes).sort()]).toEqual(['failed', ['cancelled', 'ok']]);
  });

  test('because of one page, the others are still read', async () => {
    const club = await startClub({ pages: 6, endsAt: (_count, path) => path === '/p2' });
    const crawl = await fleet.crawl({ urls: [club.url], login: club.login, speed: { rate: 1000, concurrency: 1 } });
    expect(readAsMember(crawl)).toEqual(club.paths.filter((path) => path !== '/p2'));
    expect(club.tries.length).toBeLessThanOrEqual(4);
  });

  test('a page that the account may not read causes no login', async () => {
    const club = await startClub();
    Object.assign(club.routes, { '/p0': status(403), '/p1': goTo('/login?next=/p1') });
    expect((await crawlOf(club)).pages['/p0']!.status).toBe(403);
    expect(club.tries).toHaveLength(1);
  });
});

test('neither the password nor a cookie is shown, stored, kept or left in Redis', async () => {
  const club = await startClub({ pages: 6, endsAt: (count) => count === 6 });
  const crawl = await fleet.crawl({ urls: [club.url], login: club.login, keepResponses: true });
  const { connection, frontier } = fleet.engine;
  while (await frontier.read.state(crawl.id)) await new Promise((resolve) => setTimeout(resolve, 100));
  expect(await connection.call((redis) => redis.keys(`*{crawl:${crawl.id}}*`))).toEqual([]);

  const files = readdirSync(fleet.settings.dataDir, { recursive: true, withFileTypes: true }).filter((one) =>
    one.isFile(),
  );
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'));
  expect(JSON.stringify([crawl, stored])).not.toMatch(/s3cret|ada@/);

  club.requests.length = 0;
  expect(readAsMember(await fleet.crawl({ urls: [club.url], from: crawl.id, login: club.login }))).toEqual(club.paths);
  expect(club.requests).toEqual([]);
});
