import type { FetchResponse } from '@gleaner/fetcher';
import type { Reply } from '@gleaner/responses';

const GRANTS_ACCESS = /^(?:set-cookie2?|(?:proxy-)?(?:authentication-info|authorization)|cookie)$/;
/** A record depends on these. */
const NEEDED = /^(?:content-.*|location|refresh|etag|last-modified|x-robots-tag)$/;
/** A shorter value would turn up in other headers by chance. */
const SHORTEST_SECRET = 8;

/** A reply's headers, less those that grant access and those that repeat what was `sent`. */
export function harmlessHeaders(
  response: FetchResponse,
  sent: Record<string, string>,
): Pick<Reply, 'headers' | 'repeated'> {
  // Each value, and its parts: a cookie's value, or a token without its scheme.
  const secrets = Object.values(sent)
    .flatMap((value) => [value, ...value.split(/[\s;=]+/)])
    .filter((part) => part.length >= SHORTEST_SECRET);
  const isEcho = (name: string, value: string): boolean =>
    value === sent[name] || secrets.some((secret) => value.includes(secret));
  const kept = Object.entries(response.headers).filter(
    ([name, value]) =>
      !name.startsWith(':') && !GRANTS_ACCESS.test(name) && (NEEDED.test(name) || !isEcho(name, String(value))),
  );
  const lines = kept.map(([name]): [string, string[]] => [name, response.headerLines(name) ?? []]);
  return { headers: Object.fromEntries(kept), repeated: Object.fromEntries(lines.filter(([, all]) => all.length > 1)) };
}
