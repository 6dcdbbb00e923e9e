import type { Fragment } from './fragment.ts';
import { type Line, toLines } from './lines.ts';
import type { StructureNode } from './structure.ts';
import { type Grid, MAX_COLUMNS, type Span } from './tables.ts';

/** The table that all of a line is tagged to be in. */
function tableOf({ fragments }: Line): StructureNode | undefined {
  const table = fragments[0]!.role?.place?.table;
  return table && fragments.every(({ role }) => role?.place?.table === table) ? table : undefined;
}

function groupBy(fragments: Fragment[], part: 'row' | 'cell'): Fragment[][] {
  const groups = new Map<StructureNode, Fragment[]>();
  for (const fragment of fragments) {
    const key = fragment.role!.place![part];
    if (!groups.get(key)?.push(fragment)) groups.set(key, [fragment]);
  }
  return [...groups.values()];
}

const spanOf = (spans: Span[]): Span =>
  spans.reduce((a, b) => ({ left: Math.min(a.left, b.left), right: Math.max(a.right, b.right) }));

/** PDF.js leaves out empty cells and spans, so the cells of a short row go to the nearest columns, in their order. */
function toRow(cells: Fragment[][], columns: Span[]): Line[][] {
  const row: Line[][] = columns.map(() => []);
  let column = 0;
  for (const [at, cell] of cells.entries()) {
    const { left, right } = spanOf(cell);
    const distance = (span: Span): number => Math.max(0, span.left - right, left - span.right);
    const last = columns.length - cells.length + at;
    while (column < last && distance(columns[column + 1]!) < distance(columns[column]!)) column++;
    row[column++] = toLines(cell);
  }
  return row;
}

/** The table that starts at this line, if the file's tags say that one does. */
export function taggedTableAt(lines: Line[], start: number): { grid: Grid | null; end: number } | null {
  const table = tableOf(lines[start]!);
  if (!table) return null;
  let end = start;
  while (end < lines.length && tableOf(lines[end]!) === table) end++;
  const fragments = lines.slice(start, end).flatMap((line) => line.fragments);
  fragments.sort((a, b) => a.order - b.order);
  const rows = groupBy(fragments, 'row').map((row) =>
    groupBy(row, 'cell').sort((a, b) => spanOf(a).left - spanOf(b).left),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (width < 2 || width > MAX_COLUMNS) return { grid: null, end };
  const full = rows.filter((row) => row.length === width);
  const columns = full[0]!.map((_, at) => spanOf(full.flatMap((row) => row[at]!)));
  return { grid: rows.map((row) => toRow(row, columns)), end };
}
