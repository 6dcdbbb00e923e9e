import type { Outcome, PageMetadata } from '@gleaner/schema';

export interface DocumentReading {
  outcome: Outcome;
  reason: string | null;
  title: string | null;
  markdown: string | null;
  metadata: PageMetadata;
}

/** Ends the reading of a document. The message becomes the record's reason. */
export class Refusal extends Error {
  constructor(
    readonly outcome: 'too_large' | 'unreadable',
    reason: string,
  ) {
    super(reason);
  }
}

/** A property of a document as one line, or null if it is blank. */
export function oneLine(value: unknown): string | null {
  return (typeof value === 'string' && value.replace(/[\s\p{Cc}]+/gu, ' ').trim()) || null;
}
