import type { Edition } from './change.ts';
import type { Rewrite } from './judge-run.ts';
import { impersonalPhrasesOf, phrasesOf } from './phrases.ts';

/** Why a change waits for the end of its run, when the run can be judged as a whole. */
export type Suspicion =
  /** The page is gone, or has moved for good to the page with the id `target`. */
  | { kind: 'gone'; target?: string | undefined }
  /** Much of its text has made way for other text. */
  | ({ kind: 'rewritten' } & Rewrite)
  /** It is new, and a known page with other text now redirects to it. */
  | { kind: 'diverted' };

/** The share of its text that a page may lose in an ordinary edit. Menus are most of a whole page, and they stay. */
const MAY_LOSE = { content: 0.4, wholePage: 0.05 };
const SAMPLE_SIZE = 32;

function shareLost(before: Edition, after: Edition): number {
  const [old, current] = [phrasesOf(before), phrasesOf(after)];
  const lost = [...old].filter((phrase) => !current.has(phrase));
  return lost.length / Math.max(old.size, 1);
}

/** The least hashes, so that texts which are alike give samples which are alike. */
const sampleOf = (phrases: number[]): number[] => phrases.sort((a, b) => a - b).slice(0, SAMPLE_SIZE);

/** Whether a page's text is still to be had from the page that it now redirects to. */
export const survivesIn = (before: Edition, after: Edition): boolean => shareLost(before, after) <= MAY_LOSE.content;

/** Null for an ordinary edit. `was` is the same for pages whose text was the same. */
export function suspectRewrite(
  was: string,
  before: Edition | null,
  after: Edition,
  wholePage: boolean,
): Suspicion | null {
  if (before && shareLost(before, after) <= MAY_LOSE[wholePage ? 'wholePage' : 'content']) return null;
  const page = { url: after.record.url, title: before?.record.title ?? null };
  const old = before ? impersonalPhrasesOf(before, page) : new Set<number>();
  const current = [...impersonalPhrasesOf(after, page)];
  const gained = current.filter((phrase) => !old.has(phrase));
  return { kind: 'rewritten', was, text: sampleOf(current), gained: sampleOf(gained) };
}
