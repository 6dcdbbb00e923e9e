import type { Line } from './lines.ts';
import { hasLeader, type Marker, markerOf, markerOfItem, startsWithLabel } from './markers.ts';
import type { Role } from './structure.ts';
import { carryOn, type Grid, tableAt } from './tables.ts';
import { taggedTableAt } from './tagged-tables.ts';
import { heaviest, prevailing, tally } from './tally.ts';

/** A line in its column. */
export interface PlacedLine extends Line {
  column: { left: number; right: number; font: string | undefined; page: number };
}

export interface TextBlock {
  kind: 'text' | 'code';
  lines: PlacedLine[];
  marker: Marker | null;
}

export type Block = TextBlock | { kind: 'table'; grid: Grid };

export interface Column {
  page: number;
  lines: Line[];
}

export interface Typography {
  /** The size of the body text, and the ems between its baselines. */
  size: number;
  leading: number;
  /** False where nearly all is monospaced, as in a typescript. */
  monospaceIsCode: boolean;
}

const ENDS_SENTENCE = /[.!?:。！？]["'”’)\]]*$/;
const STARTS_LOWER = /^\p{Ll}/u;
const MAX_FOOTNOTES = 8;

export const endsSentence = (text: string): boolean => ENDS_SENTENCE.test(text.slice(-6));

export function measure(columns: Column[], size: number): Typography {
  const gaps = columns
    .flatMap(({ lines }) => lines.slice(1).map((line, at) => [lines[at]!, line] as const))
    .filter(([above, line]) => line.size === size && above.size === size && !endsSentence(above.text))
    .map(([above, line]) => Math.round(((line.baseline - above.baseline) / size) * 20) / 20)
    .filter((gap) => gap > 0.8 && gap < 2.5);
  const lengths = tally(
    columns.flatMap(({ lines }) => lines),
    (line) => line.monospace,
    (line) => line.text.length,
  );
  const monospaceIsCode = (lengths.get(false) ?? 0) * 9 > (lengths.get(true) ?? 0);
  return { size, leading: heaviest(tally(gaps, (gap) => gap)) ?? 1.25, monospaceIsCode };
}

function place({ lines, page }: Column): PlacedLine[] {
  const prose = lines.some((line) => !line.monospace) ? lines.filter((line) => !line.monospace) : lines;
  const rights = prose.map((line) => line.right).sort((a, b) => a - b);
  const column = {
    left: lines.reduce((least, line) => Math.min(least, line.left), Infinity),
    // A few lines may stick out into the margin.
    right: rights[Math.ceil((rights.length - 1) * 0.92)]!,
    font: prevailing(prose, (line) => line.font),
    page,
  };
  return lines.map((line) => ({ ...line, column }));
}

/** Whether the line above ended although the next one's first word had room on it. */
function endsEarly(above: PlacedLine, line: Line): boolean {
  const word = Math.min(line.text.search(/[\s\u3040-\u9fff]|$/) + 1, line.text.length);
  return above.column.right - above.right > ((line.right - line.left) * word) / line.text.length + line.size;
}

function isContentsEntry({ text, cells, size }: Line): boolean {
  const [before, last] = cells.slice(-2);
  return hasLeader(text) || (!!last && /^\d+$/.test(last.text) && last.left - before!.right > 3 * size);
}

const roleOf = ({ fragments }: Line): Role => fragments[0]!.role ?? {};

/** Whether a line carries on the paragraph or list item before it. */
function continues({ lines, marker }: TextBlock, line: PlacedLine, { size, leading }: Typography): boolean {
  const above = lines.at(-1)!;
  if (Math.abs(line.size - above.size) > 0.08 * line.size || isContentsEntry(above)) return false;
  if (roleOf(line).heading !== roleOf(above).heading) return false;
  const [finished, early, lower] = [endsSentence(above.text), endsEarly(above, line), STARTS_LOWER.test(line.text)];
  const next = markerOf(line.text);
  if (next && (next.certain || marker || finished || early || next.number === 1)) return false;
  if (startsWithLabel(line.text) && (finished || early || startsWithLabel(lines[0]!.text))) return false;

  if (line.column !== above.column) {
    const full = !early && lines.length > 1 && line.font === above.font && line.size <= size;
    return !finished && (lower || full);
  }
  const large = line.size > size * 1.1;
  if ((line.baseline - above.baseline) / line.size > Math.max(leading * 1.2, large ? 1.5 : 0)) return false;
  if (large) return !/^\d+\.\d/.test(line.text);
  if (lower && !finished) return true;

  const indent = (line.left - above.left) / line.size;
  if (marker && line.left < lines[0]!.left + 1 && (finished || early)) return false;
  if (indent > 0.7 && lines.length > 1) return false;
  const short = above.right - above.left < 0.6 * (above.column.right - above.column.left);
  return !early || !(finished || short || line.font !== above.font);
}

/** The block that a line might carry on: the last one, or the one before the last page's footnotes. */
function openBlock(blocks: Block[], line: PlacedLine, startsColumn: boolean): Block | undefined {
  const isFootnote = (block: Block): boolean => block.kind === 'text' && block.lines[0]!.size < line.size * 0.92;
  if (!startsColumn || !STARTS_LOWER.test(line.text)) return blocks.at(-1);
  return blocks.slice(-MAX_FOOTNOTES).findLast((block) => !isFootnote(block));
}

function addLine(
  blocks: Block[],
  line: PlacedLine,
  startsColumn: boolean,
  typography: Typography,
  items: Set<object>,
): void {
  const open = openBlock(blocks, line, startsColumn && line.size <= typography.size);
  const code = line.monospace && typography.monospaceIsCode && line.size < typography.size * 1.15;
  const { item } = roleOf(line);
  if (item && !items.has(item)) {
    items.add(item);
    blocks.push({ kind: 'text', lines: [line], marker: markerOfItem(line.text, roleOf(line).label) });
  } else if (open?.kind === 'code' && code && open === blocks.at(-1)) {
    open.lines.push(line);
  } else if (open?.kind === 'text' && continues(open, line, typography) && !(code && startsCode(open, line))) {
    open.lines.push(line);
  } else {
    blocks.push({ kind: code ? 'code' : 'text', lines: [line], marker: code ? null : markerOf(line.text) });
  }
}

/** A monospaced line may also be a long name or URL that wrapped. */
function startsCode({ lines }: TextBlock, line: Line): boolean {
  const above = lines.at(-1)!;
  return endsSentence(above.text) || endsEarly(above, line);
}

/** Gathers lines into paragraphs, list items, code and tables, also across columns and pages. */
export function toBlocks(columns: Column[], typography: Typography): Block[] {
  const blocks: Block[] = [];
  const items = new Set<object>();
  for (const lines of columns.map(place)) {
    for (let at = 0; at < lines.length;) {
      const { grid, end } = taggedTableAt(lines, at) ?? tableAt(lines, at);
      const before = at === 0 ? blocks.at(-1) : undefined;
      if (grid && !(before?.kind === 'table' && carryOn(before.grid, grid))) blocks.push({ kind: 'table', grid });
      if (!grid) for (; at < end; at++) addLine(blocks, lines[at]!, at === 0, typography, items);
      at = end;
    }
  }
  return blocks;
}
