import { hash } from 'node:crypto';
import { KIND, linkTo, type NewCrawl, type Secrets } from '@gleaner/frontier';
import type { CrawlRequest } from '@gleaner/schema';
import { authorizationOf, basicAuthorization, createScope, pageId, parseStartUrl, withoutLogin } from '@gleaner/urls';

const SHOWN_URLS = 20;
const WITNESS_URLS = 2;
const MAX_MORE_HOSTS = 1000;
const SHOWN_CHARS = 2000;
const URLS_BETWEEN_PAUSES = 5000;

export interface Start extends Pick<NewCrawl, 'anchors' | 'links' | 'invalid' | 'secrets'> {
  shown: string[];
  moreHosts: string[];
}

/** Turns a request's URLs into work and scope, and sets its secrets apart. */
export async function readStart(request: CrawlRequest): Promise<Start> {
  const scope = await createScope(request);
  const start: Omit<Start, 'anchors' | 'secrets'> = { links: [], invalid: [], shown: [], moreHosts: [] };
  const [anchors, origins] = [new Set<string>(), new Set<string>()];
  const logins: Secrets['logins'] = {};

  for (const [index, given] of request.urls.entries()) {
    if (index % URLS_BETWEEN_PAUSES === URLS_BETWEEN_PAUSES - 1) await new Promise(setImmediate);
    const parsed = parseStartUrl(given);
    if ('error' in parsed) {
      const text = withoutLogin(given.slice(0, SHOWN_CHARS));
      start.invalid.push({
        id: hash('sha256', given, 'base64url').slice(0, 16),
        text,
        reason: parsed.error,
      });
      if (index < SHOWN_URLS) start.shown.push(text);
      continue;
    }
    const { url } = parsed;
    const link = linkTo(pageId(url, request.ignoreQuery), KIND.start, url);
    start.links.push(link);
    const isUnshownHost = index >= SHOWN_URLS && !origins.has(url.origin);
    if (isUnshownHost && start.moreHosts.length < MAX_MORE_HOSTS) start.moreHosts.push(url.host);
    origins.add(url.origin);
    if (request.follow || request.sitemaps) anchors.add(scope.anchorOf(url));
    const login = authorizationOf(url);
    if (login) logins[url.origin] = login;
    if (index < SHOWN_URLS) start.shown.push(link[2] + link[3]);
  }

  const headers = secretHeaders(request);
  const { proxy, webhook } = request;
  const secrets = { headers, origins: Object.keys(headers).length > 0 ? [...origins] : [], logins, proxy, webhook };
  return { ...start, anchors: [...anchors], secrets: { ...secrets, ...(await accessOf(request, start.links)) } };
}

async function accessOf(request: CrawlRequest, links: Start['links']): Promise<Pick<Secrets, 'login' | 'cookieFile'>> {
  const starts = links.slice(0, WITNESS_URLS).map(([, , origin, path]) => origin + path);
  const login = request.login ? { ...request.login, starts } : undefined;
  if (!request.cookieFile) return { login };
  const { narrowCookieFile } = await import('@gleaner/session/cookie-file');
  return { login, cookieFile: narrowCookieFile(request.cookieFile, request) };
}

function secretHeaders({ headers: given, cookies, basicAuth }: CrawlRequest): Record<string, string> {
  const headers = Object.fromEntries(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
  const pairs = Object.entries(cookies).map(([name, value]) => `${name}=${value}`);
  const cookie = [headers['cookie'], ...pairs].filter(Boolean).join('; ');
  if (cookie) headers['cookie'] = cookie;
  if (basicAuth) headers['authorization'] = basicAuthorization(basicAuth.username, basicAuth.password);
  return headers;
}
