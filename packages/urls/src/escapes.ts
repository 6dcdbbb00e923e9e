/** An escape, or a character that URLs carry either bare or escaped with the same meaning. */
const SPELLED_TWO_WAYS = /%[\dA-Fa-f]{2}|[^\w\-.~:/?#[\]@!$&()*+,;=]/g;
const UNRESERVED = /[\w\-.~]/;

/**
 * One spelling for text that RFC 3986 section 6.2.2 holds equivalent: unreserved characters bare, other escapes in
 * upper case. For comparing only, never for what is sent. Each character of `octets` stands for one byte.
 */
export function normalizeEscapes(octets: string): string {
  return octets.replace(SPELLED_TWO_WAYS, (found) => {
    const code = found.length === 1 ? found.charCodeAt(0) : Number.parseInt(found.slice(1), 16);
    const character = String.fromCharCode(code);
    return UNRESERVED.test(character) ? character : `%${code.toString(16).toUpperCase().padStart(2, '0')}`;
  });
}
