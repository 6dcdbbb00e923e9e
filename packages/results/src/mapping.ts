import { groupOf, type PageRecord } from '@gleaner/schema';

type Mapped = Pick<PageRecord, 'status' | 'outcome' | 'role' | 'duplicateOf'>;

/**
 * Where a URL stands in a map, for every interface.
 *
 * - `page`: it answered, and is content or a listing.
 * - `file`: it answered with something that Gleaner does not read.
 * - `passed`: it is no page of its own: a redirect, a duplicate, machinery, or in another language.
 * - `unanswered`: a page that broke off or timed out is among these, though it may have had a 2xx status.
 */
export function placeInMap({ status, outcome, role, duplicateOf }: Mapped): 'page' | 'file' | 'passed' | 'unanswered' {
  if (outcome === 'redirect' || outcome === 'other_language' || duplicateOf !== undefined) return 'passed';
  if (outcome === 'auxiliary') return role === 'listing' ? 'page' : 'passed';
  const isSuccess = status !== null && (status === 304 || (status >= 200 && status < 300));
  if (!isSuccess || groupOf(outcome) === 'failed') return 'unanswered';
  return outcome === 'unsupported_type' ? 'file' : 'page';
}

/** Whether a plain list of a site's URLs has this one. */
export const isMapped = (page: Mapped): boolean => ['page', 'file'].includes(placeInMap(page));
