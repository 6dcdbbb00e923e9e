import { type Cell, type Line, toLines } from './lines.ts';
import { hasLeader, isMarker } from './markers.ts';

/** Rows, of cells, of the lines of text in each. */
export type Grid = Line[][][];

export interface Span {
  left: number;
  right: number;
}

export const MAX_COLUMNS = 40;
/** In ems, from baseline to baseline. */
const MAX_ROW_GAP = 2.8;
const MAX_PADDED_ROW_GAP = 3.6;
const MAX_WRAP_GAP = 1.5;

const overlap = (a: Span, b: Span): boolean => a.left < b.right && b.left < a.right;

/** The columns with a line's cells added, or null if one of its cells would join two of them, or none stands in any. */
function widen(columns: Span[], { cells }: Line): Span[] | null {
  if (cells.length > MAX_COLUMNS) return null;
  const isElsewhere = columns.length > 0 && !cells.some((cell) => columns.some((column) => overlap(column, cell)));
  if (isElsewhere && cells.length > 1) return null;
  const widened = columns.map((column) => ({ ...column }));
  for (const { left, right } of cells) {
    const [column, second] = widened.filter((other) => overlap(other, { left, right }));
    if (second) return null;
    if (column) Object.assign(column, { left: Math.min(column.left, left), right: Math.max(column.right, right) });
    else widened.push({ left, right });
  }
  return widened.length <= MAX_COLUMNS ? widened.sort((a, b) => a.left - b.left) : null;
}

/** Files draw a table row by row, so a step back to an earlier column starts a row, however its cells wrap. */
function toGrid(lines: Line[], columns: Span[]): Grid {
  const columnOf = (cell: Cell): number =>
    Math.max(
      0,
      columns.findIndex((column) => overlap(column, cell)),
    );
  const byPlace = lines.flatMap((line) => line.cells.map((cell) => ({ line, cell, column: columnOf(cell) })));
  const byDrawing = byPlace.toSorted((a, b) => a.cell.order - b.cell.order);
  const rowStarts = byDrawing.filter(({ column }, at) => column < (byDrawing[at - 1]?.column ?? Infinity));
  const drawnInRows =
    rowStarts.length > 1 &&
    rowStarts.every(({ line }, at) => line.baseline > (rowStarts[at - 1]?.line.baseline ?? -Infinity));

  const grid: Grid = [];
  const cells = drawnInRows ? byDrawing : byPlace;
  for (const [at, { line, cell, column }] of cells.entries()) {
    const last = cells[at - 1];
    const apart = last && line.baseline - last.line.baseline > MAX_WRAP_GAP * line.size;
    if (!last || column < last.column || (column === last.column && apart)) grid.push(columns.map(() => []));
    grid.at(-1)![column]!.push(...toLines(cell.fragments));
  }
  return grid;
}

const canBeRow = ({ text, fragments }: Line): boolean => !hasLeader(text) && !fragments[0]!.role?.heading;

/** How far below the last line a line may stand and be of the same table: further, the better it fits the columns. */
function widestGap({ cells, baseline, size }: Line, next: Line | undefined, columns: Span[]): number {
  const places = cells.map((cell) => columns.findIndex((column) => overlap(column, cell)));
  if (cells.length > 1) return places.includes(-1) ? MAX_ROW_GAP : MAX_PADDED_ROW_GAP;
  // A tall cell starts above its neighbours, where those are centred in their row.
  const isTall = next !== undefined && next.baseline - baseline < 1.3 * size;
  return places[0]! > 0 && isTall ? MAX_PADDED_ROW_GAP : MAX_WRAP_GAP;
}

/** Loose lines of justified text can have gaps below one another by chance, but not wide or exactly aligned ones. */
function isTable(lines: Line[]): boolean {
  const divided = lines.filter((line) => line.cells.length > 1);
  const isWide = ({ cells, size }: Line): boolean => cells[1]!.left - cells[0]!.right > 1.5 * size;
  const isAligned = ({ cells: [, cell] }: Line, at: number): boolean =>
    Math.abs(cell!.left - divided[at === 0 ? 1 : at - 1]!.cells[1]!.left) < 0.5;
  if (divided.length <= 2) return divided.length === 2 && divided.every(isWide);
  return divided.filter((line, at) => isWide(line) || isAligned(line, at)).length > divided.length / 2;
}

/** Adds the rows that the next page or column has of a table, less a repeated header. False if they are another table's. */
export function carryOn(grid: Grid, more: Grid): boolean {
  const [header, last, first] = [grid[0]!, grid.at(-1)!, more[0]!];
  if (first.length !== header.length) return false;
  const textOf = (row: Line[][]): string => row.map((cell) => cell.map((line) => line.text).join(' ')).join('\n');
  const repeats = textOf(first) === textOf(header);
  const fitsUnder = ([line]: Line[], at: number): boolean => {
    const [above] = last[at]!;
    return !line || !above || (line.font === above.font && overlap(line, above));
  };
  if (!repeats && !first.every(fitsUnder)) return false;
  for (const row of more.slice(repeats ? 1 : 0)) grid.push(row);
  return true;
}

/** The table that starts at this line, if one does: lines whose wide gaps fall below one another. */
export function tableAt(lines: Line[], start: number): { grid: Grid | null; end: number } {
  const first = lines[start]!;
  const [lead, second] = first.cells;
  if (!second || first.monospace || !canBeRow(first) || (isMarker(lead!.text) && first.cells.length === 2)) {
    return { grid: null, end: start + 1 };
  }
  let columns: Span[] = [];
  // A lone cell after a gap is in the table only if a row follows it.
  let [end, sure] = [start, start];
  for (; end < lines.length; end++) {
    const [line, above = line] = [lines[end]!, end > start ? lines[end - 1] : undefined];
    const gap = (line.baseline - above.baseline) / line.size;
    const fits = gap < widestGap(line, lines[end + 1], columns) && line.size < first.size * 1.15;
    const widened = fits && canBeRow(line) && widen(columns, line);
    if (!widened) break;
    columns = widened;
    if (line.cells.length > 1 || (gap < MAX_WRAP_GAP && sure === end)) sure = end + 1;
  }
  end = sure;
  // Short lines under the first column alone are the text that follows.
  while (end > start + 1 && lines[end - 1]!.right <= columns[0]!.right) end--;

  const rows = lines.slice(start, end);
  return { grid: isTable(rows) ? toGrid(rows, columns) : null, end: Math.max(end, start + 1) };
}
