import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { type Handler, html, redirect, serve, status } from '@gleaner/testing';
import { crawlers } from './crawlers.ts';
import { type Feature, mark, marksIn, numbered, type Trial } from './feature.ts';
import { LONG_REPLY, marksOf } from './interfaces.ts';
import { ADDRESS, notes, onManyHosts, pageOf } from './sites.ts';

const ACCOUNT = { username: 'ada', password: 'a word for the door' };
const FORM = '<form method="post"><input name="user"><input type="password" name="word"><button>Log in</button></form>';
/** For each page that is scraped, with a login of its own, so many are crawled. */
const CRAWLED_A_SCRAPE = 200;

/** Only for those who have logged in. A session ends after so many requests. */
function forMembers(site: Handler, requestsASession: number): Handler {
  const requestsLeft = new Map<string, number>();
  const logIn: Handler = async (request, response) => {
    if (request.method !== 'POST') return html(pageOf('Log in', FORM))(request, response);
    const form = new URLSearchParams(await text(request));
    if (form.get('user') !== ACCOUNT.username || form.get('word') !== ACCOUNT.password)
      return status(403)(request, response);
    const cookie = `session=${randomUUID()}`;
    requestsLeft.set(cookie, requestsASession);
    return redirect('/')(request, response.setHeader('set-cookie', `${cookie}; Path=/`));
  };
  return (request, response) => {
    const { url, headers } = request;
    if (url === '/login') return logIn(request, response);
    if (url !== '/' && !url!.startsWith('/notes/')) return status(404)(request, response);
    const left = requestsLeft.get(headers.cookie ?? '');
    if (!left) return redirect('/login')(request, response);
    requestsLeft.set(headers.cookie!, left - 1);
    return site(request, response);
  };
}

const loginAt = (url: string): typeof ACCOUNT & { url: string } => ({ url: new URL('/login', url).href, ...ACCOUNT });

export const logins: Feature = {
  title: 'pages behind a login that lapses once',
  size: 1000,
  async stage(size) {
    const site = forMembers(notes(size), Math.max(Math.ceil(size * 0.7), 20));
    const [{ url }, urlOf] = await Promise.all([serve(site, { address: ADDRESS }), onManyHosts(site)]);
    const login = loginAt(url);
    const flags = ['--login', login.url, '--login-user', login.username];
    const urls = numbered(Math.ceil(size / CRAWLED_A_SCRAPE), urlOf);
    const scraper: Trial = {
      via: 'MCP',
      variant: 'one in 200, scraped',
      async run(rig) {
        const replies = urls.map((url) => rig.tool('scrape', { url, login: loginAt(url) }, LONG_REPLY));
        return (await Promise.all(replies)).flat().flatMap(marksIn);
      },
      expected: numbered(urls.length, mark),
    };
    const trials = [...crawlers(url, { request: { login }, flags, read: marksOf }), scraper];
    return { expected: numbered(size, mark), env: { GLEANER_LOGIN_PASSWORD: login.password }, trials };
  },
};
