import { MAX_REPEATED_CHARS } from '../../markdown/table.ts';
import type { SheetCell } from './sheet-cell.ts';

/** Merged cells: the first holds the value. */
export interface Merge {
  row: number;
  column: number;
  lastRow: number;
  lastColumn: number;
}

/**
 * Repeats a merged cell in each row below it that holds something, and notes how far it reaches. `cells` are in
 * order. No more cells are added than there were, however large the merges.
 */
export function applyMerges(cells: SheetCell[], merges: Merge[]): SheetCell[] {
  if (merges.length === 0) return cells;
  const places = new Map(cells.map((cell) => [`${cell.row} ${cell.column}`, cell]));
  const rows = [...new Set(cells.map((cell) => cell.row))];
  const nextRow = new Map(rows.map((row, at) => [row, rows[at + 1]]));
  let room = cells.length;
  for (const { row, column, lastRow, lastColumn } of merges) {
    const cell = places.get(`${row} ${column}`);
    if (!cell) continue;
    cell.lastColumn = lastColumn;
    if (cell.text.length + (cell.link?.length ?? 0) > MAX_REPEATED_CHARS) continue;
    for (
      let below = nextRow.get(row);
      below !== undefined && below <= lastRow && room-- > 0;
      below = nextRow.get(below)
    ) {
      if (!places.has(`${below} ${column}`)) places.set(`${below} ${column}`, { ...cell, row: below });
    }
  }
  return [...places.values()].sort((a, b) => a.row - b.row || a.column - b.column);
}
