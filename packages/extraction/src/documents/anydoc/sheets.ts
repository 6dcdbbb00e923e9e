import type { Block, Table } from '@firecrawl/anydoc-wasm';
import type { Sheet, SheetCell } from '../office/cells.ts';
import { applyMerges, type Merge } from '../office/merges.ts';
import { blockText, inlineText } from './text.ts';

/** The model keeps no cell types. This is a number, amount, date or time as formats show them. */
const NUMBER = /^[-+(\p{Sc} ]*\d[\d\s.,:/%)\p{Sc}-]*$/u;

function cellsOf({ grid }: Table): SheetCell[] {
  const cells: SheetCell[] = [];
  const merges: Merge[] = [];
  for (const [above, slots] of grid.entries()) {
    for (const [before, { cell }] of slots.entries()) {
      const text = blockText(cell?.blocks).trim();
      if (!cell || !text) continue;
      const [row, column] = [above + 1, before + 1];
      const target = cell.blocks[0]?.content?.find(({ kind }) => kind === 'link')?.target;
      const link = target?.kind === 'external' ? target.value : undefined;
      cells.push({ row, column, text, link, isNumber: NUMBER.test(text) });
      if (cell.rowSpan * cell.colSpan > 1)
        merges.push({ row, column, lastRow: above + cell.rowSpan, lastColumn: before + cell.colSpan });
    }
  }
  return applyMerges(cells, merges);
}

/** The model names a workbook's sheets only if there are several. */
export function sheetsOf(blocks: Block[]): Sheet[] {
  return blocks.flatMap(({ table }, at) =>
    table ? [{ name: inlineText(blocks[at - 1]?.content), cells: cellsOf(table) }] : [],
  );
}
