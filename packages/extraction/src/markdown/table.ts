import type { Element } from 'domhandler';
import { newText } from '../html/new-nodes.ts';
import { findNear, textOf } from '../html/nodes.ts';
import type { Block, Nested } from './blocks.ts';
import { layOut, type Slot } from './table-grid.ts';
import { isHeaderCell } from './table-shape.ts';

type Row = (Slot | undefined)[];

/** A cell that spans rows is repeated in each, so that every row can be read alone; a long one is not. */
export const MAX_REPEATED_CHARS = 200;
/** Short rows are padded for the eye. A parser needs no padding, so a very ragged table gets none. */
const MAX_PADDING = 24;
const YES_ICON = /(^|[\s_-])(check(mark)?|tick|yes)([\s_-]|$)/;
const NO_ICON = /(^|[\s_-])(times|xmark|cross)([\s_-]|$)|(icon|bi|lucide)-(x|no|close)(\s|$)/;
const NUMBER = /^[-+−~<>]?\p{Sc}? ?\d[\d,. ]*(%|\p{Sc})?$/u;

/** A GFM table, which has exactly one header row and no spans (GFM 4.10). */
export function writeGrid(rows: Element[][], writer: Nested): Block[] {
  const grid = layOut(rows, (cell) => writer.cellOf([cell]) || iconLabel(cell, writer)).filter((row) =>
    row.some((slot) => slot?.startsRow && slot.text),
  );
  if (grid.length === 0) return [];

  // A first row that is one cell across the table is its title.
  const isTitled = grid.length > 2 && grid[0]!.length > 1 && isOneCell(grid[0]!) && isHeaderRow(grid[1]!);
  const title = isTitled ? writer.blocksOf([grid.shift()![0]!.element]) : [];
  const headerRows = countHeaderRows(grid);
  const header = columnNames(grid.splice(0, headerRows));

  const isFilled = header.map((text) => text !== '');
  for (const row of grid)
    for (let column = 0; column < row.length; column++) isFilled[column] ||= bodyText(row[column]) !== '';
  const width = isFilled.filter(Boolean).length;
  const line = (row: string[], maxPadding: number): string => {
    const texts = width === isFilled.length ? row : row.filter((_, column) => isFilled[column]);
    const missing = width - texts.length;
    // One `join` makes a flat string, where `+` would keep every piece alive until the table is done.
    return [
      '',
      ...texts.map((text) => (text ? ` ${text} ` : ' ')),
      ' |'.repeat(missing > maxPadding ? 0 : missing),
    ].join('|');
  };
  const lines = [line(header, width), `|${' --- |'.repeat(width)}`];
  for (const row of grid) lines.push(line(row.map(bodyText), MAX_PADDING));
  return [...title, { kind: 'other', text: lines.join('\n') }];
}

/** Each row as blocks, with every cell under the name of its column. */
export function writeRecords(rows: Element[][], writer: Nested): Block[] {
  const hasHeader = rows.length > 1 && rows[0]!.every(isHeaderCell);
  const nameOf = (element: Element): string =>
    writer.cellOf([element]).replaceAll('**', '').slice(0, MAX_REPEATED_CHARS);
  const grid = layOut(rows, (cell, row) => (hasHeader && row === 0 ? nameOf(cell) : ''));
  const names = hasHeader ? columnNames([grid.shift()!]) : [];
  return grid.flatMap((row) =>
    row.flatMap((slot, column) => {
      const blocks = slot?.startsRow && slot.startsColumn ? writer.blocksOf([slot.element]) : [];
      const [first, ...rest] = blocks;
      if (!first || !names[column]) return blocks;
      const name = `**${names[column]}:**`;
      const lead: Block = { kind: 'paragraph', text: first.kind === 'paragraph' ? `${name} ${first.text}` : name };
      return [lead, ...(first.kind === 'paragraph' ? rest : blocks)];
    }),
  );
}

/** Comparison tables say yes and no with icons, which only their labels or names put in words. */
function iconLabel(cell: Element, writer: Nested): string {
  const icon = writer.isLeftOut(cell) ? null : findNear(cell, 4, (element) => meaningOf(element) !== undefined);
  return icon ? writer.cellOf([newText(meaningOf(icon)!)]) : '';
}

function meaningOf(icon: Element): string | undefined {
  const { name, attribs } = icon;
  if (name === 'title') return textOf(icon);
  if (name === 'input') return attribs.type === 'checkbox' && attribs.checked !== undefined ? '✓' : undefined;
  if (!/^(svg|i|span|div)$/.test(name)) return undefined;
  const classes = attribs.class ?? '';
  return (
    attribs['aria-label'] ?? attribs.title ?? (YES_ICON.test(classes) ? '✓' : NO_ICON.test(classes) ? '✗' : undefined)
  );
}

const isOneCell = (row: Row): boolean => row.every((slot) => slot?.element === row[0]?.element);

function isHeaderRow(row: Row): boolean {
  // The corner above the rows' own headers is often a plain cell.
  const isCorner = (column: number): boolean => column === 0 && row.length > 2 && !!row[1]?.text;
  return row.every((slot, column) => !slot?.text || isHeaderCell(slot.element) || isCorner(column));
}

function countHeaderRows(grid: Row[]): number {
  let count = 0;
  while (count < grid.length && isHeaderRow(grid[count]!) && !(count > 0 && isOneCell(grid[count]!))) count++;
  if (count > 0) return count === grid.length || count > 3 ? 1 : count;
  // Editors without header cells set the first row in bold.
  const isBold = grid[0]!.every((slot) => !slot?.text || /^\*\*.*\*\*$/.test(slot.text));
  return isBold || namesNumbers(grid) ? 1 : 0;
}

/** A first row of short words is a header, whatever its tags, if a column under it holds nothing but numbers. */
function namesNumbers(grid: Row[]): boolean {
  const isName = (slot: Slot | undefined): boolean =>
    !!slot?.startsColumn && !isHeaderCell(slot.element) && /^\D{1,40}$/.test(slot.text);
  const holdsNumbers = (_: unknown, column: number): boolean =>
    grid.every((row, index) => index === 0 || NUMBER.test(row[column]?.text ?? ''));
  return grid.length > 2 && grid[0]!.every(isName) && grid[0]!.some(holdsNumbers);
}

/** Header rows are joined column by column: "Sales" above "2025" and "2026" gives "Sales 2025" and "Sales 2026". */
function columnNames(rows: Row[]): string[] {
  const names: string[] = [];
  for (const row of rows) {
    for (const [column, slot] of row.entries()) {
      const repeats = slot && (slot.startsColumn || (rows.length > 1 && slot.text.length <= MAX_REPEATED_CHARS));
      names[column] = `${names[column] ?? ''} ${repeats && slot.startsRow ? slot.text : ''}`.trim();
    }
  }
  return names;
}

function bodyText(slot: Slot | undefined): string {
  return slot?.startsColumn && (slot.startsRow || slot.text.length <= MAX_REPEATED_CHARS) ? slot.text : '';
}
