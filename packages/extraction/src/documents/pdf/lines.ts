import { EAST_ASIAN, type Fragment } from './fragment.ts';
import { prevailing } from './tally.ts';

/** A stretch of a line between wide gaps. */
export type Cell = Pick<Fragment, 'text' | 'left' | 'right' | 'order'> & { fragments: Fragment[] };

export interface Line extends Omit<Fragment, 'order' | 'glyphs' | 'role' | 'links' | 'note'> {
  fragments: Fragment[];
  cells: Cell[];
}

/** In ems. Superscripts and subscripts stay within this of their line's baseline. */
const SAME_LINE = 0.45;
export const WORD_GAP = 0.12;
const CELL_GAP = 0.65;

const SCRIPT = /^[-+−(]?[\da-z][\da-z+−-]{0,4}\)?$/;

const isSmall = ({ size }: Fragment, line: Line): boolean => size < 0.88 * line.size;

export const isRaised = (fragment: Fragment, line: Line): boolean =>
  isSmall(fragment, line) && fragment.baseline < line.baseline - 0.15 * line.size;

/** Whether a fragment is an exponent or an index, which must not run into what it stands on: 10³ is not 103. */
export function scriptOf(fragment: Fragment, line: Line): 'sup' | 'sub' | null {
  if (!isSmall(fragment, line) || !SCRIPT.test(fragment.text.trim())) return null;
  return isRaised(fragment, line) ? 'sup' : fragment.baseline > line.baseline + 0.1 * line.size ? 'sub' : null;
}

/** Some files make text bold by drawing it twice. */
const overprints = (one: Fragment, other: Fragment | undefined): boolean =>
  one.text === other?.text && Math.abs(one.left - other.left) < Math.min(one.size / 8, (one.right - one.left) / 2);

/** Chinese and Japanese are set at a fixed pitch, which is no sign of code. A comment starts with a sign. */
function isEastAsianProse(fragments: Fragment[]): boolean {
  const text = fragments.map((fragment) => fragment.text).join('');
  const eastAsian = text.split(EAST_ASIAN).length - 1;
  return eastAsian * 2 > text.length && !/^\s*[#/*;%<"'-]/.test(text);
}

function toLine(unsorted: Fragment[]): Line {
  const fragments = unsorted.sort((a, b) => a.left - b.left).filter((one, at) => !overprints(one, unsorted[at - 1]));
  const size = prevailing(fragments, (fragment) => Math.round(fragment.size * 2) / 2) || 0.5;
  const cells: Cell[] = [];
  for (const fragment of fragments) {
    const { text, left, right, order } = fragment;
    const cell = cells.at(-1);
    if (cell && left - cell.right < CELL_GAP * size) {
      cell.text += left - cell.right > WORD_GAP * size ? ` ${text}` : text;
      cell.right = Math.max(cell.right, right);
      cell.fragments.push(fragment);
    } else cells.push({ text, left, right, order, fragments: [fragment] });
  }
  return {
    text: cells
      .map((cell) => cell.text)
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim(),
    left: cells[0]!.left,
    right: cells.at(-1)!.right,
    baseline: prevailing(fragments, (fragment) => fragment.baseline)!,
    size,
    font: prevailing(fragments, (fragment) => fragment.font)!,
    monospace: fragments.every((fragment) => fragment.monospace) && !isEastAsianProse(fragments),
    fragments,
    cells,
  };
}

/** Gathers fragments into lines, from top to bottom, in whatever order they were drawn. */
export function toLines(fragments: Fragment[]): Line[] {
  const rows: Fragment[][] = [];
  let anchor: Fragment | undefined;
  for (const fragment of fragments.toSorted((a, b) => a.baseline - b.baseline)) {
    if (!anchor || fragment.baseline - anchor.baseline > SAME_LINE * Math.max(anchor.size, fragment.size)) {
      rows.push([]);
      anchor = fragment;
    } else if (fragment.size > anchor.size * 1.05) anchor = fragment;
    rows.at(-1)!.push(fragment);
  }
  return rows.map(toLine);
}
