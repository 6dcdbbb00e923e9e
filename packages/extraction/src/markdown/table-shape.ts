import type { AnyNode, Element } from 'domhandler';
import { findNear, isElement, isTextNode, labelOf, visit } from '../html/nodes.ts';
import { HEADINGS, ROW_GROUPS } from '../html/tags.ts';
import type { Nested } from './blocks.ts';
import { codeOf } from './code.ts';

export interface TableShape {
  captions: Element[];
  /** The cells of each row, header rows first and footer rows last. */
  rows: Element[][];
  /**
   * `grid` is a GFM table. `layout` only arranges the page, and is unwrapped. `records` is data with long code,
   * which no GFM cell can hold, so each cell is written under its column's name.
   */
  use: 'grid' | 'layout' | 'records';
}

/** Without a header, a cell with this much text in several blocks is a column of the page. */
const PAGE_COLUMN_CHARS = 600;
/** A cell with more code than this, or with code amid so much text, is a passage rather than a value. */
const MAX_CODE_LINES = 5;
const MAX_CODE_CELL_CHARS = 200;
const CELL_ROLE = /^((grid)?cell|(column|row)header)$/;

/** What any cell of a table holds. `structure` is a heading, quote or table. */
type Findings = Record<'code' | 'longCode' | 'structure' | 'pageColumn', boolean>;

const isCell = (node: AnyNode): node is Element => isElement(node) && (node.name === 'td' || node.name === 'th');

/** `parts` are a table's children, or rows on their own. */
export function shapeOf(table: Element | null, parts: readonly AnyNode[], writer: Nested): TableShape {
  if (table && isAriaTable(table)) {
    const rows = withRole(table, /^row$/, writer).map((row) => withRole(row, CELL_ROLE, writer));
    return { captions: [], rows, use: useOf(table, rows, writer) };
  }
  const kept = (nodes: readonly AnyNode[]): Element[] =>
    nodes.filter(isElement).filter((node) => !writer.isLeftOut(node));
  const children = kept(parts);
  const inGroups = (...names: string[]): Element[] =>
    children
      .filter(({ name }) => names.includes(name))
      .flatMap((part) => (ROW_GROUPS.has(part.name) ? kept(part.children) : part));
  // A cell that is left out keeps its place, so that the others stay in their columns.
  const rows = [...inGroups('thead'), ...inGroups('tbody', 'tr'), ...inGroups('tfoot')].map((row) =>
    row.children.every(isCell) ? row.children : row.children.filter(isCell),
  );
  return { captions: inGroups('caption'), rows, use: useOf(table, rows, writer) };
}

/** A table that is built of `div`s, and says so by its roles. */
export function isAriaTable(element: Element): boolean {
  const { role } = element.attribs;
  if (element.name === 'table' || (role !== 'table' && role !== 'grid')) return false;
  return findNear(element, 4, ({ attribs }) => CELL_ROLE.test(attribs.role ?? '')) !== null;
}

function withRole(parent: Element, role: RegExp, writer: Nested): Element[] {
  const found: Element[] = [];
  visit(parent.children, (element) => {
    const matches = role.test(element.attribs.role ?? '');
    if (matches) found.push(element);
    return !matches && !writer.isLeftOut(element);
  });
  return found;
}

function useOf(table: Element | null, rows: Element[][], writer: Nested): TableShape['use'] {
  if (/^(presentation|none)$/.test(table?.attribs.role ?? '')) return 'layout';
  const hasHeader = rows.some((row) => row.some(isHeaderCell));
  let columns = 0;
  let filledRows = 0;
  let pairedRows = 0;
  let hasParagraphs = false;
  const found: Findings = { code: false, longCode: false, structure: false, pageColumn: false };
  for (const row of rows) {
    let filled = 0;
    for (const cell of row) {
      const { chars, blocks } = survey(cell, writer, found, row === rows[0] && row.length > 1);
      if (chars > 0) filled++;
      hasParagraphs ||= blocks > 1;
      if (chars > PAGE_COLUMN_CHARS && blocks > 2) found.pageColumn = true;
    }
    columns = Math.max(columns, hasHeader ? row.length : filled);
    if (filled > 0) filledRows++;
    if (filled > 1) pairedRows++;
  }
  // A banner above a menu and a story: data would have a second row to compare with the first.
  if (!hasHeader && pairedRows < 2 && hasParagraphs) return 'layout';
  if (!hasHeader)
    return columns < 2 || filledRows < 2 || found.code || found.structure || found.pageColumn ? 'layout' : 'grid';
  if (columns < 2) return found.code || found.structure || found.pageColumn || filledRows < 2 ? 'layout' : 'grid';
  if (found.structure && found.pageColumn && !rows[0]!.every(isHeaderCell)) return 'layout';
  return found.longCode ? 'records' : 'grid';
}

export function isHeaderCell(cell: Element): boolean {
  const group = cell.parent?.parent;
  return (
    cell.name === 'th' ||
    cell.attribs.role === 'columnheader' ||
    (!!group && isElement(group) && group.name === 'thead')
  );
}

/** Measures a cell. It stops at a nested table, so that tables within tables are each read once. */
function survey(
  cell: Element,
  writer: Nested,
  found: Findings,
  mayNameColumn: boolean,
): { chars: number; blocks: number } {
  const only = cell.children.length === 1 ? cell.children[0]! : null;
  if (only && isTextNode(only)) return { chars: writer.isLeftOut(cell) ? 0 : only.data.trim().length, blocks: 0 };
  const size = { chars: 0, blocks: 0 };
  let hasCode = false;
  const read = (node: AnyNode): void => {
    if (isTextNode(node)) size.chars += node.data.trim().length;
    if (!isElement(node) || writer.isLeftOut(node)) return;
    const { name } = node;
    if (name === 'img') size.chars++;
    else if (name === 'p' || name === 'div' || name === 'br' || name === 'li') size.blocks++;
    else if (name === 'table' || name === 'blockquote') found.structure = true;
    else if (HEADINGS.has(name)) found.structure ||= !mayNameColumn || name === 'h1' || labelOf(cell) === null;
    if (name === 'pre') {
      const code = codeOf(node);
      size.chars += code.length;
      found.code = hasCode = true;
      found.longCode ||= code.split('\n', MAX_CODE_LINES + 1).length > MAX_CODE_LINES;
    } else if (name === 'table' || isAriaTable(node)) size.chars++;
    else node.children.forEach(read);
  };
  read(cell);
  found.longCode ||= hasCode && size.chars > MAX_CODE_CELL_CHARS;
  return size;
}
