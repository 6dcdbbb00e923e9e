import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { type Handler, newSite, prose, type Site } from '@gleaner/testing';
import { numbered } from './fleet.ts';

export const USER = 'ada@example.org';
export const PASSWORD = 'pä55 &w0rd+s3cret';

export const send =
  (status: number, body: string, headers: object = {}): Handler =>
  (_request, response) =>
    void response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body);
export const goTo = (location: string, cookie?: string) =>
  send(302, '', { location, ...(cookie && { 'set-cookie': cookie }) });
export const cookieOf = ({ headers }: IncomingMessage, name: string) =>
  new RegExp(`(?:^|; )${name}=([^;]*)`).exec(headers.cookie ?? '')?.[1];
export const bodyOf = async (request: IncomingMessage) => new URLSearchParams(await text(request));
export const article = (title: string, more = '') =>
  `<!doctype html><title>${title}</title>${more}<main><h1>${title}</h1><p>${prose(title)}</p></main>`;

export const FIELDS = '<input type="email" name="who"><input type="password" name="word"><button>Log in</button>';

export interface ClubOptions {
  pages?: number;
  /** The login page, given its hidden token. */
  form?: (token: string) => string;
  /** What a stranger gets for a private page. */
  stranger?: (path: string) => Handler;
  /** What a member sees on each page. */
  banner?: string;
  /** Whether the session ends before this request for a private page, counted from 1. */
  endsAt?: (count: number, path: string) => boolean;
}

export interface Club extends Site {
  login: { url: string; username: string; password: string };
  paths: string[];
  sessions: Set<string>;
  /** Each password that it was sent. */
  tries: string[];
  open(): string;
}

/** A site whose pages are for members, with a form that wants its token back. */
export async function startClub(options: ClubOptions = {}): Promise<Club> {
  const {
    form = (token) => `<form method="post">${token}${FIELDS}</form>`,
    stranger = (path) => goTo(`/login?next=${encodeURIComponent(path)}`, 'sid=; Max-Age=0; Path=/'),
    banner = '<a href="/logout">Log out</a>',
  } = options;
  const paths = ['/', ...numbered(options.pages ?? 3)];
  const [sessions, tries] = [new Set<string>(), [] as string[]];
  let count = 0;

  const open = () => {
    const id = `s3cret-${randomUUID()}`;
    sessions.add(id);
    return `sid=${id}; Path=/; HttpOnly`;
  };
  const showForm =
    (complaint = ''): Handler =>
    (request, response) => {
      const token = randomUUID();
      const page = `<!doctype html><title>Club</title>${complaint}${form(`<input type="hidden" name="csrf" value="${token}">`)}`;
      send(200, page, { 'set-cookie': `csrf=${token}; Path=/` })(request, response);
    };
  const logIn: Handler = async (request, response) => {
    if (request.method !== 'POST') return showForm()(request, response);
    const body = await bodyOf(request);
    tries.push(body.get('word')!);
    if (body.get('csrf') !== cookieOf(request, 'csrf')) return send(403, 'Forged')(request, response);
    const isRight = body.get('who') === USER && body.get('word') === PASSWORD;
    (isRight ? goTo('/', open()) : showForm(`<p class="error">No such key: ${body.get('word')}</p>`))(
      request,
      response,
    );
  };
  const page: Handler = (request, response) => {
    const path = request.url!;
    if (options.endsAt?.(++count, path)) sessions.clear();
    if (!sessions.has(cookieOf(request, 'sid')!)) return stranger(path)(request, response);
    const nav = path === '/' ? paths.map((each) => `<a href="${each}">${each}</a>`).join(' ') : '';
    send(200, article(`Members only ${path}`, `<nav>${banner} ${nav}</nav>`))(request, response);
  };

  const site = await newSite({ '/login': logIn, ...Object.fromEntries(paths.map((path) => [path, page])) });
  const login = { url: `${site.url}/login`, username: USER, password: PASSWORD };
  return Object.assign(site, { login, paths, sessions, tries, open });
}

/** The paths whose records hold what only members see. */
export const readAsMember = ({ pages }: { pages: Record<string, { outcome: string; title: string | null }> }) =>
  Object.keys(pages)
    .filter((path) => pages[path]!.outcome === 'ok' && pages[path]!.title === `Members only ${path}`)
    .sort();
