const SLOTS = 2048;
const MAX_CACHED_LENGTH = 32;
const cache = Array.from({ length: SLOTS }, () => '');

/**
 * The tag or attribute name between two offsets, in lower case. Pages repeat a few dozen names, so each is kept as the
 * engine's one shared copy: it is not cut out again, and every later comparison and look-up is by identity.
 */
export function nameAt(html: string, start: number, end: number): string {
  const length = end - start;
  const middle = html.charCodeAt(start + (length >> 1));
  const hash = (((length * 31 + html.charCodeAt(start)) * 31 + middle) * 31 + html.charCodeAt(end - 1)) & (SLOTS - 1);
  const cached = cache[hash]!;
  if (cached.length === length && html.startsWith(cached, start)) return cached;
  const name = html.slice(start, end).toLowerCase();
  // Property keys are interned.
  return length > MAX_CACHED_LENGTH ? name : (cache[hash] = Object.keys({ [name]: true })[0]!);
}
