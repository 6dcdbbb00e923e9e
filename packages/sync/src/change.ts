import type { Change, PageRecord } from '@gleaner/schema';

/** A page as one crawl read it. */
export interface Edition {
  record: Omit<PageRecord, 'depth' | 'parent'>;
  links: string[];
  /** Stands for the content of a page that gave no Markdown. */
  fingerprint: string | undefined;
}

/** The baseline always knows a page's hash. It has its edition unless the crawl that read it was deleted. */
interface Earlier {
  contentHash: string | null;
  edition: Edition | null;
}

export function changeOf(now: Edition, earlier: Earlier | null): Change | 'noEvidence' {
  const { outcome, status, contentHash } = now.record;
  if (outcome !== 'ok') {
    const gone = outcome === 'soft_404' || status === 404 || status === 410;
    const moved = outcome === 'redirect' && (status === 301 || status === 308);
    // An outage or a wall removes nothing.
    return earlier && (gone || moved) ? 'removed' : 'noEvidence';
  }
  if (!earlier) return 'added';
  if (earlier.contentHash !== contentHash) return 'changed';
  return earlier.edition && differ(earlier.edition, now) ? 'changed' : 'unchanged';
}

const DATA = ['fields', 'product', 'data'] as const;

/** What only one of the crawls asked for is no change. */
const dataDiffers = (before: unknown, after: unknown): boolean =>
  before !== undefined && after !== undefined && JSON.stringify(before) !== JSON.stringify(after);

/** For two editions with the same Markdown, or with none. */
function differ(before: Edition, after: Edition): boolean {
  if (before.record.title !== after.record.title) return true;
  if (DATA.some((name) => dataDiffers(before.record[name], after.record[name]))) return true;
  if (after.record.contentHash !== null) return false;
  const files = [before.record.file?.sha256, after.record.file?.sha256];
  const [old, current] = files.includes(undefined) ? [before.fingerprint, after.fingerprint] : files;
  return old !== undefined && current !== undefined && old !== current;
}
