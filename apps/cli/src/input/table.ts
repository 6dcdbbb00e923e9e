import { chooseUrlField, type Input, isWanted, refuse, urlPlaces, type Wanted } from './fields.ts';
import { findLayout } from './layout.ts';
import { isFilled, NO_DELIMITER, parseRows, type Row } from './rows.ts';

export const SAMPLE = 100;
export const MAX_COLUMNS = 1000;
/** Excel's hint of the delimiter. */
const SEPARATOR_LINE = /^"?sep=([^\r\n])"?[,;\t]*(?=[\r\n])/i;

/** What people put around a URL in a list: a bullet or number before it, and a comment after it. */
const LIST_MARKS = /^(?:[-*•]|\d+[.)])\s+|\s#\s.*/gs;

const lastFilled = (row: Row): number => row.cells.findLastIndex(isFilled) + 1;

/** A name for each column that holds anything: its header's, or `column3`. A second `note` becomes `note_2`. */
export function nameColumns(header: string[], rows: Row[]): [name: string, column: number][] {
  const width = rows.reduce((most, row) => Math.max(most, lastFilled(row)), header.findLastIndex(isFilled) + 1);
  if (width > MAX_COLUMNS) refuse(`it has more than ${MAX_COLUMNS} columns`);
  const names = new Map<string, number>();
  for (let column = 0; column < width; column++) {
    const given = header[column]?.trim();
    if (!given && !rows.some(({ cells }) => isFilled(cells[column] ?? ''))) continue;
    const base = given || `column${column + 1}`;
    let name = base;
    for (let count = 2; names.has(name); count++) name = `${base}_${count}`;
    names.set(name, column);
  }
  return [...names];
}

/** A header for a table that has none, with the wanted name over the only column of URLs. */
export function inventHeader(rows: Row[], wanted: Wanted): string[] {
  const columns = urlPlaces(rows.slice(0, SAMPLE).map(({ cells }) => [...cells.entries()]));
  if (columns.length !== 1 || /^column\d+$/.test(wanted.name)) return [];
  return Array.from({ length: columns[0]! + 1 }, (_, column) => (column === columns[0] ? wanted.name : ''));
}

export function checkShape(header: Row, rows: Row[], wanted: Wanted): void {
  const names = header.cells.map((cell) => cell.trim()).filter((name) => isWanted(name, wanted));
  if (new Set(names).size < names.length) refuse(`line ${header.line} has two columns named "${names[0]}"`);
  const long = rows.find((row) => lastFilled(row) > header.cells.length);
  if (long) {
    refuse(
      `line ${long.line} has ${lastFilled(long)} cells, but the header on line ${header.line} has ${header.cells.length}; put quotes around a cell that holds the separator`,
    );
  }
}

/** The rows after the header, without its repeats. */
export function rowsBelow<T extends Row>(header: Row | null, rows: T[]): T[] {
  if (!header) return rows;
  const repeatsHeader = ({ cells }: Row): boolean =>
    header.cells.every((cell, column) => cell.trim() === (cells[column] ?? '').trim());
  return rows.filter((row) => row.line > header.line && !repeatsHeader(row));
}

export const recordOf = ({ cells }: Row, columns: [name: string, column: number][]): Record<string, string> =>
  Object.fromEntries(columns.map(([name, at]) => [name, cells[at] ?? '']));

/** A table, or a list with one URL a line. Every cell stays the text that it was. */
export function readTable(whole: string, extension: string, wanted: Wanted): Input {
  const stated = SEPARATOR_LINE.exec(whole)?.[1];
  const text = whole.replace(SEPARATOR_LINE, '');
  const { delimiter, header } = findLayout(text, stated, /^\.[ct]sv$/.test(extension), wanted);

  // Spaces are padding in a list, and in a table whose header is padded too.
  const headerLine =
    header &&
    parseRows(text, delimiter, { to_line: 2 * header.line, skip_records_with_error: true }).find(
      ({ line }) => line === header.line,
    );
  const padded = delimiter === NO_DELIMITER || (headerLine?.cells.slice(1).some((cell) => /^ +\S/.test(cell)) ?? false);
  const rows = rowsBelow(header, parseRows(text, delimiter, { trim: padded }));
  if (rows.length === 0) return { records: [], urlField: wanted.name };
  if (delimiter === NO_DELIMITER) for (const { cells } of rows) cells[0] = cells[0]!.replace(LIST_MARKS, '').trim();
  if (header) checkShape(header, rows, wanted);

  const given = header?.cells ?? (delimiter === NO_DELIMITER ? [wanted.name] : inventHeader(rows, wanted));
  const columns = nameColumns(given, rows);
  const records = rows.map((row) => recordOf(row, columns));
  const names = columns.map(([name]) => name);
  return { records, urlField: chooseUrlField(names, records.slice(0, SAMPLE), wanted) };
}
