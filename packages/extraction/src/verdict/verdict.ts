import type { Outcome } from '@gleaner/schema';

export interface Verdict {
  outcome: Outcome;
  /** One sentence of evidence, unless the outcome is `ok`. */
  reason: string | null;
}

const LONGEST_QUOTE = 140;

/** The page's own words, for a reason. */
export function quote(text: string): string {
  const characters = Array.from(text);
  return `"${characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text}"`;
}
