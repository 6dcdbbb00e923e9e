import { hash } from 'node:crypto';
import type { Fetched } from './types.ts';

/** A site's router is trusted once it has shown this many pages just as a new load does. */
const PROOFS = 2;
/** After this many pages, a router that needs checking for most of them saves nothing. */
const TRIAL_PAGES = 20;
const MAX_COMMON_PHRASES = 50_000;
const MAX_TEXT_CHARS = 500_000;

/** A page that is still open in its tab. */
export interface LoadedApp {
  /** Equal for pages that the server answers alike. */
  shell: string;
  /** The phrases of all the pages that it has shown. */
  shown: Set<string>;
}

export const shellOf = ({ bytes, headers, earlierCookies }: Fetched): string =>
  `${hash('sha1', bytes)} ${[headers['set-cookie'], earlierCookies].flat().join()}`;

/** Each word, and each two that follow each other in a line. JSON's escapes count as what they stand for. */
export function phrasesOf(text: string): Set<string> {
  const plain = text.replace(/\\(?:u([\da-f]{4})|[nrt])/gi, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : ' ',
  );
  const phrases = new Set<string>();
  for (const line of plain.toLowerCase().split('\n')) {
    let last = '';
    for (const word of line.match(/[\p{L}\p{N}]+/gu) ?? []) {
      phrases.add(word);
      if (last) phrases.add(`${last} ${word}`);
      last = word;
    }
  }
  return phrases;
}

export const isComparable = (lines: string): boolean => lines.length <= MAX_TEXT_CHARS;

export type Trust = { kind: 'trusted' } | { kind: 'doubted'; leftovers: string[] };

/**
 * Decides for one site whether a page that its router has shown may stand for a new load of it, which costs several times
 * as much. It may not if any of its text could be left over from an earlier page.
 */
export class AppRoutes {
  private proofs = 0;
  private pages = 0;
  private hasFailed = false;
  /** What new loads have shown to be on several pages, such as the menu. */
  private readonly common = new Set<string>();

  get isWorthTrying(): boolean {
    return !this.hasFailed && (this.pages < TRIAL_PAGES || this.proofs < this.pages * 0.75);
  }

  /** `received` is the text of the page's address and of the responses that came for it. */
  judge(shown: Set<string>, earlier: Set<string>, received: () => string): Trust {
    this.pages++;
    const repeated = [...shown].filter((phrase) => earlier.has(phrase) && !this.common.has(phrase));
    const explained = repeated.length > 0 ? phrasesOf(received().slice(0, MAX_TEXT_CHARS)) : undefined;
    const leftovers = repeated.filter((phrase) => !explained?.has(phrase));
    const hasNews = [...shown].some((phrase) => !earlier.has(phrase));
    const isTrusted = !this.hasFailed && this.proofs >= PROOFS && hasNews && leftovers.length === 0;
    return isTrusted ? { kind: 'trusted' } : { kind: 'doubted', leftovers };
  }

  /** A new load has shown just what the router did. */
  confirm(leftovers: string[]): void {
    this.proofs++;
    for (const phrase of leftovers) if (this.common.size < MAX_COMMON_PHRASES) this.common.add(phrase);
  }

  reject(): void {
    this.hasFailed = true;
  }
}
