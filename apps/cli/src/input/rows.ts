import { CsvError, type Info, type Options, parse } from 'csv-parse/sync';
import { refuse } from './fields.ts';

export interface Row {
  cells: string[];
  /** The line on which the row ends. */
  line: number;
}

/** A delimiter that text never holds: each line is one cell. */
export const NO_DELIMITER = '\0';

export const isFilled = (cell: string): boolean => cell.trim() !== '';

/** A lone cell that starts with `#`. A table's first column may well be named `#`, or hold `#12`. */
const isComment = ({ cells }: Row): boolean =>
  (cells.length > 1 ? /^\s*#\s/ : /^\s*#/).test(cells[0]!) && !cells.slice(1).some(isFilled);

export const holdsData = (row: Row): boolean => row.cells.some(isFilled) && !isComment(row);

/** The rows that hold anything. */
export function parseRows(text: string, delimiter: string, options: Options = {}): Row[] {
  const rows: Row[] = [];
  // The parser counts a CRLF within quotes as two lines.
  let doubled = 0;
  const keep = (cells: string[], { lines }: Info): null => {
    for (const cell of cells) if (cell.includes('\r\n')) doubled += cell.split('\r\n').length - 1;
    const row = { cells, line: lines - doubled };
    if (holdsData(row)) rows.push(row);
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      on_record: keep,
      ...options,
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'opens a quote that never closes' : 'has text after a quote';
    refuse(`the row ${rows.length > 0 ? `after line ${rows.at(-1)!.line}` : 'on line 1'} ${cause}`);
  }
}
