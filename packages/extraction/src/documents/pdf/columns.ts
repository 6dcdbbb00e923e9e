import type { Fragment } from './fragment.ts';
import { type Line, toLines } from './lines.ts';
import { share, tally } from './tally.ts';

/** In ems. Anything narrower is a column of a table, or a list's markers. */
const MIN_WIDTH = 7;
const MIN_GUTTER = 0.6;
const MAX_GUTTERS_TRIED = 6;
const MAX_DEPTH = 6;
/** A file that draws one column and then the other changes sides no more often than this. */
const FEW_SWITCHES = 4;

/** The left edges of what could be a column other than the first, from left to right. */
function gutters(lines: Line[]): number[] {
  const margin = lines.reduce((least, line) => Math.min(least, line.left), Infinity);
  const starts = lines.flatMap(({ fragments, size }) =>
    fragments.filter(
      ({ left }, at) =>
        left > margin + MIN_WIDTH * size && left - (fragments[at - 1]?.right ?? margin) > MIN_GUTTER * size,
    ),
  );
  return [...tally(starts, ({ left }) => Math.floor(left))]
    .filter(([, count]) => count >= 2)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_GUTTERS_TRIED)
    .map(([left]) => left)
    .sort((a, b) => a - b);
}

const crosses = (line: Line, gutter: number): boolean =>
  line.fragments.some(({ left, right }) => left < gutter - 1 && right > gutter - MIN_GUTTER * Math.min(line.size, 10));

/** How often the drawing goes from one side of the gutter to the other. */
function switches(fragments: Fragment[], isLeft: (fragment: Fragment) => boolean): number {
  const sides = fragments.toSorted((a, b) => a.order - b.order).map(isLeft);
  return sides.filter((side, at) => at > 0 && side !== sides[at - 1]).length;
}

/** Lines of several words that mostly fill their column. */
function isProse(lines: Line[]): boolean {
  const widths = lines.map(({ cells }) => cells[0]!.right - cells[0]!.left);
  const widest = widths.reduce((a, b) => Math.max(a, b));
  const wordy = share(lines, ({ cells }) => /(\S+ ){3}\S|[\u3040-\u9fff]{8}/.test(cells[0]!.text.slice(0, 200)));
  return wordy >= 0.6 && share(widths, (width) => width > 0.7 * widest) >= 0.6;
}

/** In a table, a cell's further lines have nothing beside them. Columns of prose run on side by side. */
function wrapsBesideGaps(lines: Line[], beside: Line[]): boolean {
  const taken = new Set(beside.map((line) => Math.round(line.baseline)));
  const shared = lines.filter((line) => taken.has(Math.round(line.baseline)));
  const wraps = (line: Line): boolean => /^\p{Ll}/u.test(line.text);
  return shared.length >= 2 && !shared.some(wraps) && lines.some(wraps);
}

/**
 * The parts of these lines in reading order, if the gutter divides two columns of text rather than those of a table.
 * A table is drawn cell by cell. Columns are drawn one after the other, or else line by line, and then must look like prose.
 */
function divide(lines: Line[], gutter: number): Line[][] | null {
  const isLeft = (fragment: Fragment): boolean => fragment.left < gutter - 1;
  const fragments = lines.flatMap((line) => line.fragments);
  const left = toLines(fragments.filter(isLeft));
  const right = toLines(fragments.filter((fragment) => !isLeft(fragment)));
  if (left.length < 2 || right.length < 2) return null;
  if (right[0]!.baseline > left.at(-1)!.baseline || left[0]!.baseline > right.at(-1)!.baseline) return null;
  const isWide = (line: Line): boolean => line.right - line.left > MIN_WIDTH * line.size;
  if (share(left, isWide) < 0.4 || share(right, isWide) < 0.4) return null;

  const pairs = Math.min(left.length, right.length);
  const changes = switches(fragments, isLeft);
  if (changes <= FEW_SWITCHES && changes < pairs) {
    // What stands below both columns and is drawn after them, such as the next heading, follows them.
    const last = right.at(-1)!;
    const end = left.findIndex(
      (line) => line.baseline > last.baseline + last.size && line.cells[0]!.order > last.cells[0]!.order,
    );
    const leftFirst = left[0]!.cells[0]!.order < last.cells[0]!.order;
    return end > 0 && leftFirst ? [left.slice(0, end), right, left.slice(end)] : [left, right];
  }
  if (wrapsBesideGaps(right, left)) return null;
  const undivided = share(left, (line) => line.cells.length === 1) >= 0.8;
  return pairs >= 3 && changes >= pairs * 1.5 && undivided && isProse(left) && isProse(right) ? [left, right] : null;
}

/** Cuts at a gutter wherever it divides columns. `divided` counts the lines that it runs through. */
function cutAt(lines: Line[], gutter: number): { parts: Line[][]; divided: number } {
  const parts: Line[][] = [];
  let [taken, divided] = [0, 0];
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (end < lines.length && !crosses(lines[end]!, gutter)) end++;
    const columns = end - start >= 2 && divide(lines.slice(start, end), gutter);
    if (!columns) continue;
    parts.push(lines.slice(taken, start), ...columns);
    [taken, divided] = [end, divided + end - start];
  }
  return { parts: [...parts, lines.slice(taken)], divided };
}

/** Divides a page's lines into columns, and the stretches above, between and below them, in reading order. */
export function toColumns(lines: Line[], depth = 0): Line[][] {
  if (lines.length === 0) return [];
  // The longest gutter goes first: justified text has short rivers of white that look like one.
  const cuts = depth < MAX_DEPTH ? gutters(lines).map((gutter) => cutAt(lines, gutter)) : [];
  const [best] = cuts.sort((a, b) => b.divided - a.divided);
  return best?.divided ? best.parts.flatMap((part) => toColumns(part, depth + 1)) : [lines];
}
