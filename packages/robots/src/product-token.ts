/** The name that sites address a crawler by (RFC 9309 section 2.2.1), in lower case: `gleaner` for `Gleaner/1.0`. */
export function productToken(text: string): string {
  return (/^[a-z_-]*/i.exec(text)?.[0] ?? '').toLowerCase();
}

/**
 * Our own name, also from the customary `Mozilla/5.0 (compatible; Name/1.0)`. It is not cut at a digit: `ab42bot` must
 * not take the rules meant for `ab`.
 */
export function ownToken(userAgent: string): string {
  const product = /^Mozilla\/.*?\bcompatible; *(.*)/.exec(userAgent)?.[1] ?? userAgent;
  return (/^[\w-]*/.exec(product)?.[0] ?? '').toLowerCase();
}
