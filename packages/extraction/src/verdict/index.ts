import type { Outcome } from '@gleaner/schema';
import type { Document } from 'domhandler';
import type { Selection } from '../content/index.ts';

export interface Verdict {
  outcome: Outcome;
  /** One sentence of evidence, unless the outcome is `ok`. */
  reason: string | null;
}

export interface ExtractedPage {
  document: Document;
  selection: Selection;
  markdown: string;
  title: string | null;
  url: string;
}

/** Says whether a page that was served as a success really holds its content. */
export function judgePage(page: ExtractedPage): Verdict {
  if (page.markdown.trim() === '') return { outcome: 'little_content', reason: 'The page has no text.' };
  return { outcome: 'ok', reason: null };
}

/** Recognises a wall behind an error status. Null for an ordinary error page. */
export function judgeRefusal(_document: Document, status: number): Verdict | null {
  return status === 402 ? { outcome: 'paywall', reason: 'The server answered 402 Payment Required.' } : null;
}
