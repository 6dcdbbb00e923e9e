import type { Ask, RenderJob, Reply } from './types.ts';

/** The fetcher frames the request and says who is asking. */
const NOT_SENT =
  /^(?:host|connection|content-length|transfer-encoding|accept-encoding|user-agent|sec-ch-ua.*|proxy-.*)$/;
/** These describe the body before it was decoded, or would have it saved rather than shown. */
const NOT_RETURNED = /^(?:connection|content-(?:length|encoding|disposition)|transfer-encoding)$/;
/** These requests would be refused anyway, and cost less if they are never made. */
const NOTHING_PAINTED = "img-src data: blob:; font-src data: blob:; media-src 'none'";

/** `given` are the caller's headers for this URL. They win, but a cookie that the site has set replaces theirs. */
export function headersToSend({ headers }: Ask, given: Record<string, string>): Record<string, string> {
  const own = Object.entries(headers).filter(([name]) => !NOT_SENT.test(name));
  const pairs = [given['cookie'], headers['cookie']].flatMap((line) => line?.split(/;\s*/) ?? []);
  const cookies = given['cookie'] && new Map(pairs.map((pair) => [pair.split('=', 1)[0], pair]));
  return { ...Object.fromEntries(own), ...given, ...(cookies && { cookie: [...cookies.values()].join('; ') }) };
}

export function headersToReturn({ headers }: Reply): { name: string; value: string }[] {
  return Object.entries(headers)
    .filter(([name]) => !NOT_RETURNED.test(name))
    .flatMap(([name, values = []]) => [values].flat().map((value) => ({ name, value })));
}

/** The page is HTML whatever the site called it, and UTF-8 unless it says otherwise, as it is for the extractor. */
export function documentReply({ page, screenshot }: Pick<RenderJob, 'page' | 'screenshot'>): Reply {
  const { headers, bytes, earlierCookies } = page;
  const declared = /;\s*charset=[^;]*/i.exec(headers['content-type'] ?? '')?.[0];
  const charset =
    declared ?? (/<meta[^<>]*charset/i.test(bytes.toString('latin1', 0, 65_536)) ? '' : '; charset=utf-8');
  const cookies = [...earlierCookies, ...(headers['set-cookie'] ?? [])];
  const policy = [headers['content-security-policy'] ?? [], screenshot ? [] : NOTHING_PAINTED].flat().join(', ');
  return {
    status: 200,
    headers: {
      ...headers,
      'content-type': `text/html${charset}`,
      'set-cookie': cookies,
      'content-security-policy': policy,
    },
    body: bytes,
  };
}

/** Without the query, which may hold a key. */
export const shown = ({ origin, pathname }: URL): string => (origin + pathname).slice(0, 200);
