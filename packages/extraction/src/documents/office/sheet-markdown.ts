import { type Place, writeInline } from '../../markdown/inline.ts';
import { LinkResolver } from '../../markdown/links.ts';
import { Runs } from '../../markdown/runs.ts';
import { columnName, type SheetCell } from './cells.ts';

/** A table has a slot for every row and column, so one that is mostly empty would grow with their product. */
const MAX_SLOTS_A_CELL = 12;
const SMALL_TABLE_SLOTS = 2000;
const MAX_TITLE_ROWS = 5;

/** Sheets can be huge, so they skip the HTML tree and go to the writer of inline text directly. */
function write({ text, link }: Pick<SheetCell, 'text' | 'link'>, place: Place): string {
  const runs = new Runs();
  if (link) runs.link = new LinkResolver(undefined).resolve(link);
  for (const line of text.split('\n')) {
    runs.addText(line);
    runs.addBreak();
  }
  return runs.isEmpty ? '' : writeInline(runs.take(), place);
}

function toRows(cells: SheetCell[]): SheetCell[][] {
  const rows: SheetCell[][] = [];
  for (const [at, cell] of cells.entries()) {
    if (cell.row === cells[at - 1]?.row) rows.at(-1)!.push(cell);
    else rows.push([cell]);
  }
  return rows;
}

/** A table of the rows and columns that are in use, or for a sparse sheet a list of rows with each cell's address. */
function writeRows(rows: SheetCell[][]): string {
  const cells = rows.flat();
  const columns = [...new Set(cells.map((cell) => cell.column))].sort((a, b) => a - b);
  if (rows.length * columns.length > SMALL_TABLE_SLOTS + cells.length * MAX_SLOTS_A_CELL) {
    const addressed = (cell: SheetCell): string => `${columnName(cell.column)}${cell.row}: ${write(cell, 'cell')}`;
    return rows.map((row) => `- ${row.map(addressed).join('; ')}`).join('\n');
  }
  const places = new Map(columns.map((column, place) => [column, place]));
  const lines = rows.map((row) => {
    const slots = Array<string>(columns.length).fill(' ');
    for (const cell of row) slots[places.get(cell.column)!] = ` ${write(cell, 'cell')} `;
    return ['', ...slots, ''].join('|');
  });
  return lines.toSpliced(1, 0, `|${' --- |'.repeat(columns.length)}`).join('\n');
}

/** A sheet under its name. Lone cells above the first row of several are its title, not its header. */
export function writeSheet(name: string, cells: SheetCell[]): string {
  const rows = toRows(cells);
  const header = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row) => row.length > 1);
  const titles = rows.splice(0, Math.max(header, 0)).map(([cell]) => write(cell!, 'paragraph'));
  return [`## ${write({ text: name }, 'heading')}`, ...titles, writeRows(rows)].join('\n\n');
}
