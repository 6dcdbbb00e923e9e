import { isDeepStrictEqual } from 'node:util';
import type { BlobPointer, Refetch } from '@gleaner/frontier';
import type { FoundPage, StoredPage, StoredRecord, Trail } from './page.ts';
import { placeOf } from './places.ts';

// A page that reads as it did in the baseline is not stored again. Its pointer leads to the frame that is there, and
// holds what is new about this fetch.

/** Redis holds the pointer, so a trail that differs by more than this is stored with its page. */
const MAX_TRAIL_CHARS = 400;
/** The refetch has the first two, and the log the last. */
const NOT_CONTENT = new Set(['attempts', 'fetchedAt', 'change']);

/** Null if the page must be stored itself. */
export function referenceTo(earlier: FoundPage, { record, trail }: StoredPage): BlobPointer | null {
  const { holder, segment, isCompressed, offset, length } = placeOf(earlier.crawlId, earlier.pointer);
  // Nothing keeps the pages of format 1 for the crawls that descend from them.
  if (!isCompressed) return null;
  const { diff: _diff, ...content } = earlier.record;
  if (differences(content, record).some(([field]) => !NOT_CONTENT.has(field))) return null;

  const [, , recordLength, , before] = earlier.pointer;
  const refetch: Refetch = { attempts: record.attempts, fetchedAt: record.fetchedAt };
  const changed = { ...before?.trail, ...Object.fromEntries(differences(earlier.trail, trail)) };
  if (JSON.stringify(changed).length > MAX_TRAIL_CHARS) return null;
  if (Object.keys(changed).length > 0) refetch.trail = changed;
  return [`${holder}/${segment}`, offset, recordLength, length, refetch];
}

/** The fields that differ, with their later values; null for one that has gone. */
function differences(before: object, after: object): [string, unknown][] {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((field) => !isStoredAlike(old.get(field), now.get(field)))
    .map((field) => [field, now.get(field) ?? null]);
}

/** JSON leaves out what is undefined, so values that differ may still be stored alike. */
const isStoredAlike = (a: unknown, b: unknown): boolean =>
  isDeepStrictEqual(a, b) || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

export function recordAt(refetch: Refetch | undefined, stored: StoredRecord): StoredRecord {
  if (!refetch) return stored;
  const { change: _change, diff: _diff, ...content } = stored;
  return { ...content, attempts: refetch.attempts, fetchedAt: refetch.fetchedAt };
}

export function trailAt(refetch: Refetch | undefined, stored: Trail): Trail {
  if (!refetch?.trail) return stored;
  const fields = Object.entries({ ...stored, ...refetch.trail }).filter(([, value]) => value !== null);
  return Object.fromEntries(fields) as unknown as Trail;
}
