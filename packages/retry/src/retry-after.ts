/** A site that asks for longer is asked again after this. */
const MAX_WAIT_MS = 3_600_000;

/**
 * The wait in ms that a response asks for (RFC 9110, section 10.2.3), or null. A date is measured against the
 * response's own Date header, since the site's clock may differ from ours.
 */
export function parseRetryAfter(
  headers: { 'retry-after'?: string | undefined; date?: string | undefined },
  now: number,
): number | null {
  const value = headers['retry-after']?.trim();
  if (!value) return null;
  if (/^\d+(\.\d+)?$/.test(value)) return Math.min(Math.ceil(Number(value) * 1000), MAX_WAIT_MS);
  if (!/^[a-z]{3}/i.test(value)) return null;
  // The asctime form names no zone, and is in GMT like the others.
  const until = Date.parse(/GMT|UTC|[+-]\d{4}$/.test(value) ? value : `${value} GMT`);
  if (Number.isNaN(until)) return null;
  return Math.min(Math.max(until - (Date.parse(headers.date ?? '') || now), 0), MAX_WAIT_MS);
}
