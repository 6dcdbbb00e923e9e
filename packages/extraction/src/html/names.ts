const SLOTS = 2048;
const MAX_CACHED_LENGTH = 32;
const cache = Array.from({ length: SLOTS }, () => '');

/** Pages come in so many of V8's kinds of string that it would look up the method for each character. */
export const codeAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);

/**
 * The tag or attribute name between two offsets, in lower case. Pages repeat a few dozen names, so each is kept as the
 * engine's one shared copy: it is not cut out again, and every later comparison and look-up is by identity.
 */
export function nameAt(html: string, start: number, end: number): string {
  const length = end - start;
  const middle = codeAt(html, start + (length >> 1));
  const hash = (((length * 31 + codeAt(html, start)) * 31 + middle) * 31 + codeAt(html, end - 1)) & (SLOTS - 1);
  const cached = cache[hash]!;
  if (cached.length === length && String.prototype.startsWith.call(html, cached, start)) return cached;
  const name = html.slice(start, end).toLowerCase();
  // Property keys are interned.
  return length > MAX_CACHED_LENGTH ? name : (cache[hash] = Object.keys({ [name]: true })[0]!);
}
