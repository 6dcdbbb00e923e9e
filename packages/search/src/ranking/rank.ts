import type { Hit } from '@gleaner/schema';
import { withoutAnchor } from '@gleaner/urls/routes';
import type { StoredPassage } from '../file/format.ts';
import type { IndexFile } from '../file/index-file.ts';
import { parseQuery } from '../text/query.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { Matcher } from './matches.ts';
import { snippetOf } from './snippet.ts';

/** The index has no positions, so the best passages are read to see how close together their words stand. */
const CANDIDATES_A_HIT = 4;
const LEAST_CANDIDATES = 60;
const CLOSENESS_WEIGHT = 0.25;
/** What is left of the score of a page's first hit, its second, and so on. Another page tells the reader more. */
const REPEAT_SHARES = [1, 0.8, 0.7, 0.6];

/** The best hits in these indexes, one for each section. */
export function rank(files: IndexFile[], words: string, limit: number): Hit[] {
  const { terms, sequence } = parseQuery(words);
  const segments = files.flatMap((file) => file.segments);
  const most = Math.max(LEAST_CANDIDATES, limit * CANDIDATES_A_HIT);
  const { candidates, weights } = findCandidates(segments, terms, most);
  const matcher = new Matcher(weights);

  const read = withPassages(candidates).map(([{ score }, [url, title, headings, text]]) => {
    const closeness = matcher.closeness(matcher.matchesIn(`${headings.at(-1) ?? ''}\n${text}`), sequence);
    return { url, title, headings, text, score: score + CLOSENESS_WEIGHT * closeness };
  });
  return spread(read)
    .slice(0, limit)
    .map(({ text, score, ...place }) => {
      const body = withoutHeadings(text, place.headings);
      const snippet = snippetOf(body, matcher.matchesIn(body), weights);
      return { ...place, snippet, score: Number(score.toPrecision(4)) };
    });
}

function withPassages(candidates: Candidate[]): [Candidate, StoredPassage][] {
  return [...new Set(candidates.map(({ segment }) => segment))].flatMap((segment) => {
    const own = candidates.filter((candidate) => candidate.segment === segment);
    const passages = segment.passages(own.map(({ passage }) => passage));
    return own.map((candidate, index): [Candidate, StoredPassage] => [candidate, passages[index]!]);
  });
}

type Scored = Pick<Hit, 'url' | 'headings' | 'score'>;

const bestFirst = (a: Scored, b: Scored): number => b.score - a.score || a.url.length - b.url.length;

/** Keeps each section's best passage, and lets a page's later hits count for less. */
function spread<Found extends Scored>(found: Found[]): Found[] {
  const sectionsOf = new Map<string, Set<string>>();
  const kept = found.sort(bestFirst).flatMap((one) => {
    const page = withoutAnchor(one.url);
    const section = JSON.stringify([one.url, one.headings]);
    const sections = sectionsOf.get(page) ?? new Set();
    if (sections.has(section)) return [];
    const share = REPEAT_SHARES[sections.size] ?? REPEAT_SHARES.at(-1)!;
    sectionsOf.set(page, sections.add(section));
    return [{ ...one, score: one.score * share }];
  });
  return kept.sort(bestFirst);
}

/** The hit names its headings already. */
function withoutHeadings(text: string, headings: string[]): string {
  const blocks = text.split('\n\n');
  const first = blocks.findIndex((block) => !headings.includes(block));
  return blocks.slice(Math.max(first, 0)).join('\n\n');
}
