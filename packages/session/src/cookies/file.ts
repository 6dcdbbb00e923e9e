import { type CrawlRequestInput, invalidField } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls';
import * as z from 'zod';
import { asBytes, isLive, type SavedCookie } from './cookie.ts';
import { siteOfHost } from './site.ts';

// No message quotes the file, since any part of it may be a secret.

const HTTP_ONLY = '#HttpOnly_';
const FLAG = /^(?:true|false)$/i;
/** Tabs become spaces when a file is copied from a terminal or a web page. */
const SPACED = /^(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s*(.*)$/;
const NOT_IN_A_HEADER = /[^\t\x20-\x7e\x80-\xff]|;/;
/** Chromium's own database counts microseconds from 1601, and some tools copy that. */
const MS_FROM_1601_TO_1970 = 11_644_473_600_000;

/** As browser extensions, Playwright, Puppeteer and Selenium write it. */
const exported = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string(),
  path: z.string().nullish(),
  hostOnly: z.boolean().nullish(),
  secure: z.boolean().nullish(),
  httpOnly: z.boolean().nullish(),
  expirationDate: z.number().nullish(),
  expires: z.number().nullish(),
  expiry: z.number().nullish(),
});
const exportSchema = z.union([
  z.array(exported),
  z.object({ cookies: z.array(exported) }).transform(({ cookies }) => cookies),
]);

function refuse(message: string): never {
  throw invalidField('cookieFile', message);
}

/** Reads cookies.txt, or a JSON export. Throws an `invalid` error that names the line. */
export function readCookieFile(text: string): SavedCookie[] {
  const content = text.replace(/^\uFEFF/, '');
  if (/^[^\s=]+\.(?:txt|json)$/.test(content)) refuse("must be the file's text, not its path");
  if (/^(?:cookie: *)?[\w.-]+=.*\s*$/i.test(content))
    refuse('holds a Cookie header, which names no site; give that as cookies (--cookie)');
  const cookies = /^\s*[[{]/.test(content) ? readJson(content) : content.split(/\r\n?|\n/).flatMap(readLine);
  if (cookies.length === 0) refuse('holds no cookies');
  return cookies.filter(({ name, value }) => !NOT_IN_A_HEADER.test(name + value));
}

/** The same file with only the cookies of the request's sites: a browser's export has those of every site in it. */
export function narrowCookieFile(text: string, { urls, login }: Pick<CrawlRequestInput, 'urls' | 'login'>): string {
  const sites = sitesOf(login ? [...urls, login.url] : urls);
  const [site = 'the start URLs'] = sites;
  const place = sites.size > 1 ? `${site} or the other start URLs` : site;
  const own = readCookieFile(text).filter(({ domain }) => sites.has(siteOfHost(domain)));
  if (own.length === 0) refuse(`holds no cookie for ${place}; log in there, and export the cookies again`);
  const live = own.filter((cookie) => isLive(cookie));
  if (live.length === 0) refuse(`holds only expired cookies for ${place}; log in there, and export them again`);
  return live.map(lineOf).join('');
}

export function sitesOf(urls: string[]): Set<string> {
  const hosts = urls.map((url) => parseStartUrl(url)).flatMap((start) => ('url' in start ? start.url.hostname : []));
  return new Set([...new Set(hosts)].map(siteOfHost));
}

export const holdsCookiesFor = (text: string, sites: Set<string>): boolean =>
  readCookieFile(text).some((cookie) => isLive(cookie) && sites.has(siteOfHost(cookie.domain)));

function lineOf({ name, value, domain, hostOnly, path, secure, httpOnly, expires }: SavedCookie): string {
  const flag = (isSet: boolean): string => (isSet ? 'TRUE' : 'FALSE');
  const host = `${httpOnly ? HTTP_ONLY : ''}${hostOnly ? '' : '.'}${domain}`;
  const pair = Buffer.from(`${name}\t${value}`, 'latin1').toString();
  return `${[host, flag(!hostOnly), path, flag(secure), Math.ceil((expires ?? 0) / 1000), pair].join('\t')}\n`;
}

function readLine(given: string, index: number): SavedCookie[] {
  const httpOnly = given.trimStart().startsWith(HTTP_ONLY);
  const line = given.trimStart().slice(httpOnly ? HTTP_ONLY.length : 0);
  if (line === '' || line.startsWith('#')) return [];
  const tabbed = line.split('\t').map((field) => field.trim());
  const fields = tabbed.length >= 6 ? tabbed : (SPACED.exec(line.trim())?.slice(1) ?? []);
  const [host = '', subdomains = '', path = '', secure = '', expires = '', name = '', value = ''] = fields;
  const domain = domainIn(host);
  if (!domain || !FLAG.test(subdomains) || !FLAG.test(secure) || Number.isNaN(Number(expires))) {
    const fieldNames = 'domain, TRUE or FALSE, path, TRUE or FALSE, expiry, name and value';
    refuse(`is not a cookies.txt: line ${index + 1} must have ${fieldNames}, with tabs between them`);
  }
  return [
    {
      name: asBytes(name),
      value: asBytes(value),
      domain,
      hostOnly: subdomains.toUpperCase() === 'FALSE' && !host.startsWith('.'),
      path: path || '/',
      secure: secure.toUpperCase() === 'TRUE',
      httpOnly,
      expires: timeOf(Number(expires)),
    },
  ];
}

function readJson(text: string): SavedCookie[] {
  let cookies: z.output<typeof exportSchema>;
  try {
    cookies = exportSchema.parse(JSON.parse(text));
  } catch {
    refuse('starts like JSON, but is not a list of cookies that each have a name, a value and a domain');
  }
  return cookies.map((cookie, index) => ({
    name: asBytes(cookie.name),
    value: asBytes(cookie.value),
    domain: domainIn(cookie.domain) || refuse(`has no valid domain in cookie ${index + 1}`),
    hostOnly: cookie.hostOnly ?? !cookie.domain.startsWith('.'),
    path: cookie.path || '/',
    secure: cookie.secure ?? false,
    httpOnly: cookie.httpOnly ?? false,
    expires: timeOf(cookie.expirationDate ?? cookie.expires ?? cookie.expiry ?? 0),
  }));
}

/** Wget adds the port, and curl writes an IPv6 address without brackets. */
function domainIn(text: string): string {
  const host = text.replace(/^\./, '');
  const url = URL.parse(`http://${host}`) ?? URL.parse(`http://[${host}]`);
  return url?.hostname.replace(/^\[|\]$/g, '') ?? '';
}

/** Seconds by the format; Firefox's database has milliseconds. A session's cookie has 0, -1 or nothing. */
function timeOf(expiry: number): number | null {
  if (expiry <= 0) return null;
  if (expiry < 1e12) return expiry * 1000;
  return expiry < 1e16 ? expiry : expiry / 1000 - MS_FROM_1601_TO_1970;
}
