import type { Outcome } from './outcomes.ts';
import type { PageMetadata, PageRecord } from './page.ts';

export function blankMetadata(): PageMetadata {
  return { author: null, published: null, language: null, description: null, canonical: null };
}

/** A record that holds nothing but its outcome. Spread over it whatever else is known. */
export function blankRecord(url: string, outcome: Outcome, reason: string | null): PageRecord {
  return {
    url,
    depth: 0,
    parent: null,
    outcome,
    reason,
    status: null,
    contentType: null,
    redirectsTo: null,
    title: null,
    markdown: null,
    truncated: false,
    metadata: blankMetadata(),
    contentHash: null,
    file: null,
    attempts: 0,
    fetchedAt: null,
  };
}
