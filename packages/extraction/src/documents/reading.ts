import { type Anchor, codeOf, type DocumentType, messageOf, type Outcome, type PageMetadata } from '@gleaner/schema';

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

/** Why a file could not be read, from whatever its reader threw. */
export function refusalOf(error: unknown, kind: DocumentType): Refusal {
  if (error instanceof Refusal) return error;
  const isCutShort = /^ERR_(OUT_OF_RANGE|BUFFER_OUT_OF_BOUNDS)$/.test(codeOf(error));
  const cause = isCutShort ? 'it is cut short or damaged' : oneLine(messageOf(error).slice(0, 200))?.replace(/\.$/, '');
  return new Refusal('unreadable', `The file is not a readable ${kind.toUpperCase()}: ${cause}.`);
}
