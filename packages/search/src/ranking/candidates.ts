import type { BucketEntry } from '../file/format.ts';
import { FULL_IMPACT } from '../file/impacts.ts';
import type { Segment } from '../file/index-file.ts';
import type { QueryTerm } from '../text/query.ts';

/** A page that keeps coming back to the query's terms is about them, so each page has a BM25 score of its own. */
const PAGE_WEIGHT = 1.2;
const USUAL_PAGE_PASSAGES = 8;
const PAGE_LENGTH_EFFECT = 0.5;
/** So many of one page's passages come before those of any page that is far behind. */
const FAVOURED_A_PAGE = 4;

export interface Candidate {
  segment: Segment;
  passage: number;
  score: number;
}

/** A term's weight in the query, times its rarity. */
export type Weights = Map<string, number>;

/** The best passages by BM25, at most `most`. */
export function findCandidates(
  segments: Segment[],
  terms: QueryTerm[],
  most: number,
): { candidates: Candidate[]; weights: Weights } {
  const entries = segments.map((segment) => segment.find(terms.map(({ term }) => term)));
  const total = segments.reduce((sum, { passageCount }) => sum + passageCount, 0);
  const weights: Weights = new Map(
    terms.map(({ term, weight }, index) => {
      const holders = entries.reduce((sum, found) => sum + (found[index]?.[2] ?? 0), 0);
      return [term, weight * Math.log(1 + (total - holders + 0.5) / (holders + 0.5))];
    }),
  );

  const favoured = new Best(most);
  const others = new Best(most);
  for (const [index, segment] of segments.entries()) {
    const present = terms.flatMap((term, at) => {
      const entry = entries[index]![at];
      return entry ? [{ entry, weight: weights.get(term.term)!, isFiller: term.isFiller }] : [];
    });
    if (present.every(({ isFiller }) => isFiller)) continue;
    const pages = segment.pageNumbers();
    offer(segment, pages, scoresIn(segment, pages, present), favoured, others);
  }
  return { candidates: [...favoured.sorted(), ...others.sorted()].slice(0, most), weights };
}

interface PresentTerm {
  entry: BucketEntry;
  weight: number;
  isFiller: boolean;
}

/** By a passage's number; 0 if it has none of the terms. Fillers must come last. */
function scoresIn(segment: Segment, pages: Uint16Array, terms: PresentTerm[]): Float64Array {
  const scores = new Float64Array(pages.length);
  const saturations = pageSaturations(pages);
  const pageScores = new Float64Array(saturations.length);
  for (const { entry, weight, isFiller } of terms) {
    const { passages, impacts } = segment.postings(entry);
    const sums = new Float64Array(saturations.length);
    for (let index = 0; index < passages.length; index++) {
      const passage = passages[index]!;
      if (isFiller && scores[passage] === 0) continue;
      const impact = impacts[index]! / FULL_IMPACT;
      scores[passage]! += weight * impact;
      sums[pages[passage]!]! += impact;
    }
    for (let page = 0; page < sums.length; page++) {
      pageScores[page]! += (weight * sums[page]!) / (sums[page]! + saturations[page]!);
    }
  }
  for (let passage = 0; passage < scores.length; passage++) {
    if (scores[passage]! > 0) scores[passage]! += PAGE_WEIGHT * pageScores[pages[passage]!]!;
  }
  return scores;
}

/** By a page's number, the sum of impacts that earns it half of a term's weight. A longer page needs more. */
function pageSaturations(pages: Uint16Array): Float64Array {
  const saturations = new Float64Array(pages.at(-1)! + 1).fill(1 - PAGE_LENGTH_EFFECT);
  for (const page of pages) saturations[page]! += PAGE_LENGTH_EFFECT / USUAL_PAGE_PASSAGES;
  return saturations;
}

/** One long page must not take every place, unless there is no other. */
function offer(segment: Segment, pages: Uint16Array, scores: Float64Array, favoured: Best, others: Best): void {
  let ofPage: number[] = [];
  for (let passage = 0; passage < scores.length; passage++) {
    if (scores[passage]! > favoured.floor) ofPage.push(passage);
    if (ofPage.length === 0 || pages[passage + 1] === pages[passage]) continue;
    for (const [rank, number] of ofPage.sort((a, b) => scores[b]! - scores[a]!).entries()) {
      (rank < FAVOURED_A_PAGE ? favoured : others).add({ segment, passage: number, score: scores[number]! });
    }
    ofPage = [];
  }
}

/** Keeps the candidates with the highest scores. */
class Best {
  /** No score up to this can be among them. */
  floor = 0;
  private kept: Candidate[] = [];

  constructor(private readonly most: number) {}

  add(candidate: Candidate): void {
    if (candidate.score <= this.floor || this.kept.push(candidate) < this.most * 2) return;
    this.kept = this.sorted();
    this.floor = this.kept.at(-1)!.score;
  }

  sorted(): Candidate[] {
    return this.kept.sort((a, b) => b.score - a.score).slice(0, this.most);
  }
}
