import type { Element } from 'domhandler';

/** One place in the grid. A cell that spans fills several, and is at home in the first. */
export interface Slot {
  element: Element;
  text: string;
  startsRow: boolean;
  startsColumn: boolean;
}

/** Spans may make the grid this many times larger than the cells that the page wrote. */
const GROWTH = 12;
const SMALL_GRID = 400;

const hasSpan = ({ attribs }: Element): boolean => attribs.colspan !== undefined || attribs.rowspan !== undefined;
const spanOf = (value: string | undefined): number => Number.parseInt(value ?? '1', 10);

/** Places cells as a browser does (WHATWG HTML 4.9.12.1), less the columns in which no cell begins. */
export function layOut(elements: Element[][], textOf: (cell: Element, row: number) => string): (Slot | undefined)[][] {
  const rows = elements.map((row, index) =>
    row.map((element): Slot => ({ element, text: textOf(element, index), startsRow: true, startsColumn: true })),
  );
  if (!elements.some((row) => row.some(hasSpan))) return rows;
  const cells = rows.reduce((sum, row) => sum + row.length, 0);
  // `colspan="100"` is a common way to say "the whole row".
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const budget = SMALL_GRID + cells * GROWTH;
  const grid = place(rows, 1000, budget) ?? place(rows, widest, budget);
  if (!grid) return rows;

  const isUsed: boolean[] = [];
  for (const row of grid) row.forEach((slot, column) => (isUsed[column] ||= slot?.startsColumn === true));
  return grid.map((row) => Array.from(row).filter((_, column) => isUsed[column]));
}

/** Null once the grid has more than `budget` slots. */
function place(rows: Slot[][], maxColumnSpan: number, budget: number): (Slot | undefined)[][] | null {
  const grid = rows.map((): (Slot | undefined)[] => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of row) {
      const { attribs, parent } = cell.element;
      const width = Math.min(Math.max(spanOf(attribs.colspan) || 1, 1), maxColumnSpan);
      const rowSpan = spanOf(attribs.rowspan);
      const bottom = Math.min(rowSpan === 0 ? Infinity : top + Math.max(rowSpan || 1, 1), rows.length);
      while (grid[top]![left]) left++;
      // A span ends with its row group.
      for (let y = top; y < bottom && (rows[y]![0]?.element.parent ?? parent)?.parent === parent?.parent; y++) {
        const slots = grid[y]!;
        budget -= Math.max(width, left + width - slots.length);
        if (budget < 0) return null;
        for (let x = left; x < left + width; x++)
          slots[x] ??= { ...cell, startsRow: y === top, startsColumn: x === left };
      }
      left += width;
    }
  }
  return grid;
}
