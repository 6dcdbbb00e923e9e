import { invalidField } from '@gleaner/schema';
import { routeIn } from './routes.ts';

export const MAX_URL_LENGTH = 8192;

const TOO_LONG = { error: `The URL is longer than ${MAX_URL_LENGTH} characters.` };
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const WRAPPERS = ['<>', '""', "''", '“”', '‘’', '``'];
const SCHEME = /^([a-z][a-z\d+.-]*):/i;
const HOST_AND_PORT = /^[^:/?#]+:\d+(?:[/?#]|$)/;
const USER_AND_PASSWORD = /^[^:/?#@]+:[^/?#]*@/;
/** Schemes without slashes, which would otherwise pass for `host:port` or `user:password@host`. */
const OPAQUE_SCHEME = /^(?:mailto|tel|sms|fax|sips?|xmpp|data|javascript|about|urn):/i;
const HOSTNAME = /^(?:\[.*\]|[\w-]+(?:\.[\w-]+)*\.?)$/;

type Parsed = { url: URL } | { error: string };

/** Reads a URL as people type or paste it. An error never repeats the text, which may hold a password. */
export function parseStartUrl(text: string): Parsed {
  if (text.length > 2 * MAX_URL_LENGTH) return TOO_LONG;
  const typed = unwrap(text.replace(INVISIBLE, '').trim());
  if (!typed) return { error: 'The URL is empty.' };
  if (/[\t\r\n]|\shttps?:\/\//i.test(typed))
    return { error: 'The text holds more than a URL; give one URL at a time.' };

  const scheme = SCHEME.exec(typed)?.[1]?.toLowerCase();
  if (scheme === 'http' || scheme === 'https') return parseAbsolute(typed);
  const startsWithAuthority =
    !OPAQUE_SCHEME.test(typed) && (HOST_AND_PORT.test(typed) || USER_AND_PASSWORD.test(typed));
  if (scheme && !startsWithAuthority && !scheme.includes('.') && !/^[^:]*:\s/.test(typed) && scheme !== 'localhost') {
    return { error: `Only http and https URLs can be fetched, not "${scheme.slice(0, 20)}:".` };
  }
  return parseWithoutScheme(typed.replace(/^\/\//, ''));
}

/** As `parseStartUrl`, where a bad URL makes the whole request `invalid`. */
export function requireStartUrl(text: string, field: string): URL {
  const parsed = parseStartUrl(text);
  if ('error' in parsed) throw invalidField(field, parsed.error);
  return parsed.url;
}

function unwrap(text: string): string {
  return text.length > 1 && WRAPPERS.includes(`${text[0]}${text.at(-1)}`) ? text.slice(1, -1).trim() : text;
}

function parseAbsolute(text: string): Parsed {
  const url = URL.parse(text);
  if (!url || !HOSTNAME.test(url.hostname) || url.port === '0') {
    return { error: 'The URL has no valid host name, address or port.' };
  }
  if (/^https?$/.test(url.hostname) && url.pathname.startsWith('//')) {
    return { error: 'The URL has a mistyped or doubled "http://" or "https://".' };
  }
  url.hash = routeIn(url.hash);
  return url.href.length > MAX_URL_LENGTH ? TOO_LONG : { url };
}

function parseWithoutScheme(text: string): Parsed {
  const notUrl = { error: 'The text is not a URL such as https://example.com/docs.' };
  const authority = /^[^/\\?#]*/.exec(text)?.[0] ?? '';
  if (!authority || /\s/.test(authority)) return notUrl;
  if (/^[^:]*@/.test(authority)) return { error: 'The text is an email address, not a URL.' };

  const parsed = parseAbsolute(`https://${text}`);
  if ('error' in parsed) return authority.includes(':') || parsed === TOO_LONG ? parsed : notUrl;
  const { hostname, port } = parsed.url;
  // The URL parser reads "42" and "3.14" as IPv4 addresses, which nobody means without a scheme.
  const isIpv4 = /^[\d.]+$/.test(hostname);
  if (isIpv4 && !/(?:^|@)(?:\w+\.){3}\w|:\d+$/.test(authority)) return notUrl;

  const local = /(?:^|\.)localhost\.?$|^\[/.test(hostname) || isIpv4;
  const hasPort = /:\d+$/.test(authority);
  if (!local && !hasPort && !/\.[^.]{2}/.test(hostname)) return notUrl;
  return (hasPort ? port !== '' : local) ? parseAbsolute(`http://${text}`) : parsed;
}
