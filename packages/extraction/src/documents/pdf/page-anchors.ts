import type { Anchor } from '@gleaner/schema';
import type { Block, PlacedLine } from './blocks.ts';
import type { Footnote } from './footnotes.ts';
import type { Line } from './lines.ts';

// The Markdown is written from HTML, which knows no pages. So the PDF's lines are found again in it, by their letters.

export interface PagedLine {
  /** From 1. */
  page: number;
  text: string;
}

/** A line is known by its first letters, which a list's marker, a hyphen or a footnote's mark seldom disturb. */
const PROBE_LETTERS = 16;
/** How many letters the Markdown may have between two lines, such as a fence's language. */
const SLACK_LETTERS = 40;
/** Lines that are not found widen the search for the next, up to this. */
const MAX_SLACK_LETTERS = 5000;
const LETTERS_OR_DESTINATION = /\]\([^\s)]{1,2000}\)|(\p{L}+)/gu;

/** The lines in the order in which they are written. */
export function pagedLines(pages: { lines: Line[] }[], blocks: Block[], notes: Footnote[]): PagedLine[] {
  // Lines are copied and cut on their way into blocks, but keep their fragments.
  const pageOf = new Map(
    pages.flatMap(({ lines }, index) => lines.flatMap(({ fragments }) => fragments.map((one) => [one, index + 1]))),
  );
  const pageOfLine = (line: Line): number | undefined =>
    'column' in line ? (line as PlacedLine).column.page + 1 : pageOf.get(line.fragments[0]!);
  return [...blocks, ...notes]
    .flatMap((block): Line[] => ('grid' in block ? block.grid.flat(2) : block.lines))
    .flatMap((line) => {
      const page = pageOfLine(line);
      return page === undefined ? [] : [{ page, text: line.text }];
    });
}

/** An anchor wherever the text turns to another page. Footnotes come last, and turn back to theirs. */
export function pageAnchors(markdown: string, lines: PagedLine[]): Anchor[] {
  const { letters, places } = lettersOf(markdown);
  const anchors: Anchor[] = [];
  let [cursor, slack, page] = [0, SLACK_LETTERS, 0];
  for (const line of lines) {
    const own = line.text.normalize().replace(/\P{L}+/gu, '');
    if (own === '') continue;
    const probe = own.slice(0, PROBE_LETTERS);
    const skipped = letters.slice(cursor, cursor + slack + probe.length).indexOf(probe);
    if (skipped < 0) {
      slack = Math.min(slack + own.length, MAX_SLACK_LETTERS);
      continue;
    }
    const start = cursor + skipped;
    if (line.page !== page) {
      const at = anchors.length === 0 ? 0 : openingOf(markdown, places[start - 1]! + 1, places[start]!);
      anchors.push({ at, fragment: `page=${line.page}` });
      ({ page } = line);
    }
    const matched = letters.startsWith(own, start) ? own.length : probe.length;
    cursor = start + matched;
    slack = SLACK_LETTERS + own.length - matched;
  }
  return anchors;
}

/** The Markdown's letters, and the place of each. */
function lettersOf(markdown: string): { letters: string; places: Uint32Array } {
  const places = new Uint32Array(markdown.length);
  let letters = '';
  for (const { 1: word, index } of markdown.matchAll(LETTERS_OR_DESTINATION)) {
    if (!word) continue;
    for (let at = 0; at < word.length; at++) places[letters.length + at] = index + at;
    letters += word;
  }
  return { letters, places };
}

/** Between one page's last letter and the next one's first, the new page takes the marks that open its line or word. */
function openingOf(markdown: string, from: number, to: number): number {
  const gap = markdown.slice(from, to);
  return from + (gap.includes('\n') ? gap.lastIndexOf('\n') + 1 : Math.max(gap.indexOf(' '), 0));
}
