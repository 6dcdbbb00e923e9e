import type { StoredPage } from '@gleaner/engine';
import type { Arrival } from './page.ts';

/** The baseline's copy, if the site says that it stands (304) or sent the same bytes again. */
export function reusableCopy(
  { stored, response }: Arrival,
  optionsHash: string,
  sourceHash?: string,
): StoredPage | null {
  if (stored?.trail.optionsHash !== optionsHash) return null;
  const { diff: _diff, change: _change, robots: _robots, ...record } = stored.record;
  if (response.status === 304) return { record, trail: stored.trail };
  if (!sourceHash || sourceHash !== stored.trail.sourceHash) return null;
  if (response.headers['x-robots-tag'] || response.headers['refresh']) return null;
  return {
    record,
    trail: { ...stored.trail, etag: response.headers.etag, lastModified: response.headers['last-modified'] },
  };
}
