import { readWorkbook, type Sheet, type SheetCell } from '@gleaner/extraction/workbook';
import { chooseUrlField, type Input, listed, refuse, urlStrength, type Wanted } from './fields.ts';
import { HEAD_ROWS, namedHeader, unnamedHeader } from './layout.ts';
import { holdsData, type Row } from './rows.ts';
import { checkShape, inventHeader, MAX_COLUMNS, nameColumns, recordOf, rowsBelow, SAMPLE } from './table.ts';

/** Empty cells count, since each is a field of a record. */
const MAX_CELLS = 20_000_000;

/** `cells` are what the row shows. `addresses` are the same, but with each link's URL in place of its words. */
interface SheetRow extends Row {
  addresses: string[];
}

const isUrl = (text: string | undefined): boolean => urlStrength(text) === 2;
const addressOf = ({ text, link }: SheetCell): string => (link && isUrl(link) && !isUrl(text) ? link : text);
const followed = ({ addresses, line }: SheetRow): Row => ({ cells: addresses, line });

function rowsOf(cells: SheetCell[]): SheetRow[] {
  const width = cells.reduce((most, { column }) => Math.max(most, column), 0);
  if (width > MAX_COLUMNS) refuse(`it has more than ${MAX_COLUMNS} columns`);
  const blank = (): string[] => Array<string>(width).fill('');
  const rows: SheetRow[] = [];
  for (const cell of cells) {
    if (rows.at(-1)?.line !== cell.row) rows.push({ line: cell.row, cells: blank(), addresses: blank() });
    if (rows.length * width > MAX_CELLS) refuse(`it has more than ${MAX_CELLS} cells; split it`);
    rows.at(-1)!.cells[cell.column - 1] = cell.text;
    rows.at(-1)!.addresses[cell.column - 1] = addressOf(cell);
  }
  return rows.filter(holdsData);
}

/** 3 if a sheet has the wanted header, else as sure as its first URLs are. */
function likelihood({ cells }: Sheet, wanted: Wanted): number {
  const top = cells.filter(({ row, column }) => row < cells[0]!.row + HEAD_ROWS && column <= MAX_COLUMNS);
  const strength = top.reduce((most, cell) => Math.max(most, urlStrength(addressOf(cell))), 0);
  return strength > 0 && namedHeader(rowsOf(top), wanted) ? 3 : strength;
}

/** The sheet that is named, or else the one that plainly holds the URLs. */
function chooseSheet(sheets: Sheet[], wanted: Wanted, name: string | undefined): Sheet | undefined {
  const namesOf = (some: Sheet[]): string => listed(some.map((sheet) => sheet.name));
  if (name !== undefined) {
    // The only sheet of an XLS or ODS file has no name here.
    const named = sheets.find((sheet) => [name.toLowerCase(), ''].includes(sheet.name.toLowerCase()));
    return named ?? refuse(`it has no sheet "${name}", only ${namesOf(sheets)}`);
  }
  const shown = sheets.filter(({ isHidden, cells }) => !isHidden && cells.length > 0);
  if (shown.length < 2) return shown[0];
  const scores = shown.map((sheet) => likelihood(sheet, wanted));
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  const likely = shown.filter((_, at) => scores[at] === best);
  if (likely.length > 1) refuse(`the URLs may be on any of the sheets ${namesOf(likely)}; choose one with --sheet`);
  return likely[0];
}

function readRows(all: SheetRow[], wanted: Wanted): Input {
  // Links stand for URLs only where none is written out: a column of names may be linked too.
  const areWritten = all.slice(0, HEAD_ROWS).some(({ cells }) => cells.some(isUrl));
  const judged = (rows: SheetRow[]): Row[] => (areWritten ? rows : rows.map(followed));
  const head = judged(all.slice(0, HEAD_ROWS));
  const header = namedHeader(head, wanted) ?? unnamedHeader(head);
  const rows = rowsBelow(header, all);
  if (rows.length === 0) return { records: [], urlField: wanted.name };
  if (header) checkShape(header, rows, wanted);

  const sample = judged(rows.slice(0, SAMPLE));
  const columns = nameColumns(header?.cells ?? inventHeader(sample, wanted), rows);
  const names = columns.map(([name]) => name);
  const urlField = chooseUrlField(
    names,
    sample.map((row) => recordOf(row, columns)),
    wanted,
  );
  const urlColumn = new Map(columns).get(urlField)!;
  const hasLabels = rows.some(({ cells, addresses }) => cells[urlColumn] !== addresses[urlColumn]);
  let labelField = `${urlField}_text`;
  while (names.includes(labelField)) labelField += '_';
  const records = rows.map((row) => {
    const record = recordOf(row, columns);
    return hasLabels ? { ...record, [urlField]: row.addresses[urlColumn], [labelField]: record[urlField] } : record;
  });
  return { records, urlField };
}

/** The records on one sheet of a workbook. Every cell is the text that it shows. */
export async function readSheets(bytes: Buffer, wanted: Wanted, name: string | undefined): Promise<Input> {
  const sheet = chooseSheet(await readWorkbook(bytes), wanted, name);
  return readRows(rowsOf(sheet?.cells ?? []), wanted);
}
