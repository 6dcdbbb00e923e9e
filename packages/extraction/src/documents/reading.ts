import type { Anchor, Outcome, PageMetadata } from '@gleaner/schema';

export interface DocumentReading {
  outcome: Outcome;
  reason: string | null;
  title: string | null;
  markdown: string | null;
  metadata: PageMetadata;
  anchors?: Anchor[];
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

/** Without lone surrogates, which UTF-8 cannot hold and strict readers of JSON refuse. */
export const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, '\ufffd');

/** A property of a document as one line, or null if it is blank. */
export function oneLine(value: unknown): string | null {
  return (
    (typeof value === 'string' &&
      wellFormed(value)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()) ||
    null
  );
}
