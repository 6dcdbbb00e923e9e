import type { Held } from '@gleaner/schema';

/** Samples of a rewritten page's phrases: of all of them, and of those that it did not have before. */
export interface Rewrite {
  was: string;
  text: number[];
  gained: number[];
}

export interface RunEvidence {
  /** The pages of the baseline. */
  baseline: number;
  /** Those of them that the run asked for. */
  asked: number;
  vanished: number;
  /** They answered with an error, a wall or a passing redirect. */
  unread: number;
  rewrites: Rewrite[];
}

export type RunVerdict = { cause: 'none' } | Pick<Held, 'cause' | 'reason'>;

/** Fewer pages than this are a few, unless they are most of the site. */
const MANY = 5;
const LARGE_SHARE = 0.25;
/** How much of their text, and of what they gained, two pages share if they are alike. */
const ALIKE = { text: 2 / 3, gained: 1 / 2 };
const CANDIDATES = 20;

/** Tells a site that has changed from one that is failing, by the shape of the whole run and by no wording. */
export function judgeRun({ baseline, asked, vanished, unread, rewrites }: RunEvidence): RunVerdict {
  const most = Math.floor(asked / 2) + 1;
  const ofKnown = (pages: number): string => `${pages} of ${asked} known ${asked === 1 ? 'page' : 'pages'}`;

  // Someone who asks after one page of a large baseline has not seen the site vanish.
  const isMostOfSite = vanished >= most && (vanished > 1 || baseline === 1);
  if (isMostOfSite || (vanished >= MANY && vanished >= asked * LARGE_SHARE))
    return { cause: 'vanished', reason: `${ofKnown(vanished)} vanished at once.` };

  const many = Math.min(MANY, Math.max(most, 2));
  const alike = countAlike(rewrites);
  if (alike >= many) return { cause: 'alike', reason: `${ofKnown(alike)} turned into nearly the same text.` };

  if (unread >= most) return { cause: 'unread', reason: `${ofKnown(unread)} could not be read.` };
  return { cause: 'none' };
}

/** The size of the largest group of pages with nearly the same new text. One page under several URLs counts once. */
function countAlike(rewrites: Rewrite[]): number {
  const pages = [...new Map(rewrites.map((rewrite) => [rewrite.was, rewrite])).values()];
  const groups = mostTypical(pages).map((typical) => {
    const [text, gained] = [new Set(typical.text), new Set(typical.gained)];
    return pages.filter((page) => shares(text, page.text, ALIKE.text) && shares(gained, page.gained, ALIKE.gained));
  });
  return Math.max(0, ...groups.map((group) => group.length));
}

function shares(one: Set<number>, other: number[], share: number): boolean {
  return other.filter((phrase) => one.has(phrase)).length >= Math.max(one.size, other.length) * share;
}

/** Comparing every pair would take quadratic time. A page of a large group has mostly phrases that many pages have. */
function mostTypical(pages: Rewrite[]): Rewrite[] {
  const holders = new Map<number, number>();
  for (const phrase of pages.flatMap(({ text }) => text)) holders.set(phrase, (holders.get(phrase) ?? 0) + 1);
  const emptied = pages.filter(({ text }) => text.length === 0).length;
  const medianHolders = ({ text }: Rewrite): number =>
    text.map((phrase) => holders.get(phrase)!).sort((a, b) => a - b)[text.length >> 1] ?? emptied;
  const ranked = pages.map((page) => ({ page, holders: medianHolders(page) })).sort((a, b) => b.holders - a.holders);
  return ranked.slice(0, CANDIDATES).map(({ page }) => page);
}
