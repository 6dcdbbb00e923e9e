import { parametersOf, segmentsOf } from '../query.ts';
import type { Clue } from './clue.ts';
import { commitClue } from './commit-clue.ts';
import { pathClues, titleClue } from './path-clues.ts';
import { queryClues } from './query-clues.ts';

function cluesOf(url: URL): Clue[] {
  const [segments, parameters] = [segmentsOf(url), parametersOf(url)];
  const titles = parameters.map(({ name, value }) => (name === 'title' ? titleClue(value) : undefined));
  const clues = [
    commitClue(segments, parameters),
    ...titles,
    ...pathClues(url, segments),
    ...queryClues(url, parameters),
  ];
  return clues.filter((clue) => clue !== undefined);
}

const URLS_REMEMBERED = 5000;

const STRENGTHS = { sure: 0, likely: 2, weak: 4 };
/** Of two that are as strong, a sort order says less than what is being sorted. */
const weightOf = ({ strength, family }: Clue): number => STRENGTHS[strength] + Number(family === 'orders');

const keyOf = ({ host }: URL, { text, commit = '' }: Clue): string => `${host} ${text} ${commit}`;

/** Reads what URLs suggest of their pages, within one crawl. */
export class ClueReader {
  /** Whoever starts in `/history/`, or at a commit, has asked for what lies there. */
  private readonly wanted: Set<string>;
  /** A URL is asked about as a link, and several times more as a page. */
  private readonly recent = new Map<string, Clue[]>();

  constructor(starts: URL[] = []) {
    this.wanted = new Set(starts.flatMap((url) => cluesOf(url).map((clue) => keyOf(url, clue))));
  }

  /** The strongest first. */
  all(url: URL): readonly Clue[] {
    const known = this.recent.get(url.href);
    if (known) return known;
    const clues = cluesOf(url).filter((clue) => !this.wanted.has(keyOf(url, clue)));
    clues.sort((a, b) => weightOf(a) - weightOf(b));
    if (this.recent.size >= URLS_REMEMBERED) this.recent.clear();
    this.recent.set(url.href, clues);
    return clues;
  }
}
