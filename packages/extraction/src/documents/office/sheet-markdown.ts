import { type Place, writeInline } from '../../markdown/inline.ts';
import { LinkResolver } from '../../markdown/links.ts';
import { Runs } from '../../markdown/runs.ts';
import { columnName, type Sheet, type SheetCell } from './cells.ts';

/** A table has a slot for every row and column, so one that is mostly empty would grow with their product. */
const MAX_SLOTS_A_CELL = 12;
const SMALL_TABLE_SLOTS = 2000;
const MAX_TITLE_ROWS = 5;
const MAX_HEADER_PAIRS = 10_000;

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

/** After an empty row, words that stand below numbers are the header of another table. */
function toTables(rows: SheetCell[][]): SheetCell[][][] {
  const tables: SheetCell[][][] = [[]];
  for (const [at, row] of rows.entries()) {
    const above = rows[at - 1];
    const isApart = above && above[0]!.row + 1 < row[0]!.row;
    // A title may stand between.
    const header = row.length > 1 ? row : rows[at + 1];
    if (isApart && header && isHeaderAfter(above, header)) tables.push([]);
    tables.at(-1)!.push(row);
  }
  return tables;
}

function isHeaderAfter(above: SheetCell[], row: SheetCell[]): boolean {
  if (row.length < 2 || row.some((cell) => cell.isNumber)) return false;
  const columns = new Set(row.map((cell) => cell.column));
  const numbers = above.filter((cell) => cell.isNumber);
  return numbers.length > 0 && (row.length !== above.length || numbers.some((cell) => columns.has(cell.column)));
}

/** Where "Sales" is merged above "2025" and "2026", the two rows become one header: "Sales 2025", "Sales 2026". */
function joinHeader(rows: SheetCell[][]): SheetCell[][] {
  const [top = [], under = [], ...body] = rows;
  const isWide = (cell: SheetCell): boolean => (cell.lastColumn ?? 0) > cell.column;
  if (body.length === 0 || !top.some(isWide) || top.length * under.length > MAX_HEADER_PAIRS) return rows;
  const over = ({ column }: SheetCell): SheetCell | undefined =>
    top.find((cell) => cell.column <= column && column <= (cell.lastColumn ?? cell.column));
  const isDivided = under.some((cell, at) => at > 0 && over(cell) && over(cell) === over(under[at - 1]!));
  // Under a cell that is not merged sideways, a second header row is empty or merged with the first.
  const isHeader = under.every((cell) => !over(cell) || isWide(over(cell)!) || over(cell)!.text === cell.text);
  if (!isHeader || !isDivided) return rows;
  const joined = under.map((cell) => ({
    ...cell,
    text: [...new Set([over(cell)?.text ?? cell.text, cell.text])].join(' '),
  }));
  const covered = new Set(under.map(over));
  return [[...top.filter((cell) => !covered.has(cell)), ...joined], ...body];
}

/** Lone cells above the first row of several are a table's title, not its header. */
function writeTable(rows: SheetCell[][]): string[] {
  const header = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row) => row.length > 1);
  const titles = rows.splice(0, Math.max(header, 0)).map(([cell]) => write(cell!, 'paragraph'));
  return [...titles, writeRows(joinHeader(rows))];
}

/** A sheet, under its name if it has one. */
function writeSheet(name: string, cells: SheetCell[]): string {
  const heading = name ? [`## ${write({ text: name }, 'heading')}`] : [];
  return [...heading, ...toTables(toRows(cells)).flatMap(writeTable)].join('\n\n');
}

export function writeWorkbook(sheets: Sheet[]): string {
  const filled = sheets.filter(({ cells }) => cells.length > 0);
  return filled.map(({ name, cells }) => writeSheet(name, cells)).join('\n\n');
}
