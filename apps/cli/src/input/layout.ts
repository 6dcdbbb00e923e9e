import { isWanted, urlPlaces, urlStrength, type Wanted } from './fields.ts';
import { isFilled, NO_DELIMITER, parseRows, type Row } from './rows.ts';

/** How a table is split, and where it starts. */
export interface Layout {
  delimiter: string;
  header: Row | null;
}

const DELIMITERS = ['\t', ',', ';', '|'];
export const HEAD_ROWS = 200;
const LIST_HEADER =
  /^(?:(?:page|start)[\s_]?)?(?:urls?|uris?|links?|(?:web\s?)?(?:sites?|pages?|address(?:es)?))\s*:?$/i;

const widthOf = (row: Row | null | undefined): number => row?.cells.filter(isFilled).length ?? 0;

/** The row that names the wanted column, above any title or notes. No URL of that column comes before it. */
export function namedHeader(rows: Row[], wanted: Wanted): Row | undefined {
  const named = rows.filter(({ cells, line }) => {
    const column = cells.findIndex((cell) => isWanted(cell, wanted));
    const data = (row: Row): boolean => row.cells.length === cells.length && urlStrength(row.cells[column]) > 0;
    if (column < 0 || cells.some((cell) => urlStrength(cell) === 2)) return false;
    return !rows.some((row) => row.line < line && data(row) && widthOf(row) >= cells.filter(isFilled).length);
  });
  return named.toSorted((a, b) => widthOf(b) - widthOf(a))[0];
}

/** Where no column has the wanted name: the widest row above the first URL, if it is as wide as the URL's. */
export function unnamedHeader(rows: Row[]): Row | null {
  const [column] = urlPlaces(rows.map(({ cells }) => [...cells.entries()]));
  if (column === undefined) return rows.find((row) => widthOf(row) > 1) ?? null;
  const first = rows.findIndex(({ cells }) => urlStrength(cells[column]) > 0);
  const above = rows.slice(0, first).filter((row) => isFilled(row.cells[column] ?? ''));
  return above.find((row) => widthOf(row) >= widthOf(rows[first])) ?? null;
}

/** URLs may hold commas and semicolons, so a file whose lines are whole URLs is a list unless its name says otherwise. */
function isList(lines: Row[], tabular: boolean): boolean {
  const texts = lines.map(({ cells }) => cells[0]!.trim());
  const urls = texts.filter((text) => urlStrength(text) > 0);
  const splits = (delimiter: string): boolean =>
    urls.every((url) => url.includes(delimiter)) &&
    (tabular ||
      delimiter === '\t' ||
      texts[0]!.includes(delimiter) !== (urls[0] === texts[0]) ||
      urls.some((url) => /[\s"]/.test(url)));
  return urls.length > 0 && !DELIMITERS.some(splits);
}

/** The delimiter is the one under which the wanted column appears, or else under which URLs fill whole cells. */
export function findLayout(text: string, stated: string | undefined, tabular: boolean, wanted: Wanted): Layout {
  const head = (delimiter: string): Row[] =>
    parseRows(text, delimiter, { to_line: HEAD_ROWS, ltrim: true, skip_records_with_error: true });
  const readings = (stated ? [stated] : DELIMITERS).map((delimiter) => ({ delimiter, rows: head(delimiter) }));

  const [named] = readings
    .flatMap(({ delimiter, rows }) => [namedHeader(rows, wanted) ?? []].flat().map((header) => ({ delimiter, header })))
    .toSorted((a, b) => b.header.cells.length - a.header.cells.length);
  if (named) return named.header.cells.length > 1 ? named : { ...named, delimiter: NO_DELIMITER };

  const score = (rows: Row[]): number =>
    rows.reduce(
      (sum, { cells }) => sum + (cells.length > 1 ? 0.1 + Math.max(...cells.slice(0, 1000).map(urlStrength)) : 0),
      0,
    );
  const { delimiter, rows } = readings.toSorted((a, b) => score(b.rows) - score(a.rows))[0]!;
  const lines = head(NO_DELIMITER);
  if (score(rows) > 0 && !isList(lines, tabular)) return { delimiter, header: unnamedHeader(rows) };

  // In a plain list, a line that is no URL is reported as such, unless it is plainly a header.
  const firstUrl = lines.findIndex(({ cells }) => urlStrength(cells[0]) > 0);
  const above = lines.slice(0, Math.max(0, firstUrl));
  const isHeader = ({ cells: [cell = ''] }: Row): boolean =>
    LIST_HEADER.test(cell.trim()) || (tabular && !/[./]/.test(cell));
  return { delimiter: NO_DELIMITER, header: above.findLast(isHeader) ?? null };
}
