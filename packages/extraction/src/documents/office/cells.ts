import { applyMerges, type Merge } from './merges.ts';
import type { ShowNumber } from './number-formats.ts';
import type { SheetCell } from './sheet-cell.ts';
import { type Attributes, relationshipId, walkXml } from './xml.ts';

export type { SheetCell };

export interface Sheet {
  name: string;
  /** Row by row. */
  cells: SheetCell[];
  isHidden?: boolean;
}

export interface Workbook {
  strings: string[];
  showNumber: ShowNumber;
}

const LINK_FORMULA = /^HYPERLINK\("((?:https?|mailto):[^"]+)"\s*[,)]/i;

/** `_x000D_` stands for a character that XML cannot hold (ECMA-376 part 1, 22.9.2.19). */
const unescape = (text: string): string =>
  text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** `rPh` holds the pronunciation of the text beside it. */
const isText = (name: string, parent: string | undefined): boolean => name === 't' && parent !== 'rPh';

export function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let pieces = '';
  walkXml(xml, {
    close(name, text, parent) {
      if (isText(name, parent)) pieces += text;
      if (name !== 'si') return;
      strings.push(unescape(pieces));
      pieces = '';
    },
  });
  return strings;
}

function parseReference(reference: string | undefined): { row: number; column: number } | null {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)/.exec(reference ?? '') ?? [];
  if (!letters) return null;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits), column };
}

export function columnName(column: number): string {
  return column > 0 ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';
}

function show(value: string, { t: type = 'n', s: style }: Attributes, { strings, showNumber }: Workbook): string {
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '0' || value === 'false' ? 'FALSE' : 'TRUE';
  return type === 'n' && Number.isFinite(Number(value)) ? showNumber(Number(value), Number(style)) : unescape(value);
}

/** The filled cells of a sheet, row by row. Nothing is kept for empty ones, however far the sheet reaches. */
export function readCells(xml: string, workbook: Workbook, urlOf: (id: string) => string | undefined): SheetCell[] {
  const cells: SheetCell[] = [];
  const links = new Map<string, string | undefined>();
  const merges: Merge[] = [];
  let [row, column] = [0, 0];
  let [value, formula] = ['', ''];
  let current: Attributes = {};
  walkXml(xml, {
    open(name, attributes) {
      // A row or cell without a reference follows the one before it.
      if (name === 'row') [row, column] = [Number(attributes['r']) || row + 1, 0];
      if (name === 'c') {
        ({ row, column } = parseReference(attributes['r']) ?? { row, column: column + 1 });
        [current, value, formula] = [attributes, '', ''];
      }
      const linked = name === 'hyperlink' && parseReference(attributes['ref']);
      const url = linked && urlOf(relationshipId(attributes));
      const { location } = attributes;
      if (url) links.set(`${linked.row} ${linked.column}`, location ? `${url}#${location}` : url);
      const [first, last] = name === 'mergeCell' ? (attributes['ref'] ?? '').split(':', 2).map(parseReference) : [];
      if (first && last) merges.push({ ...first, lastRow: last.row, lastColumn: last.column });
    },
    close(name, text, parent) {
      if (name === 'v' || isText(name, parent)) value += text;
      if (name === 'f') formula = text;
      if (name !== 'c') return;
      // A file that no spreadsheet program has saved holds its formulas without their results.
      const shown = value ? show(value, current, workbook) : formula && current['t'] !== 'str' ? `=${formula}` : '';
      const target = formula && LINK_FORMULA.exec(formula)?.[1];
      if (target) links.set(`${row} ${column}`, target);
      const trimmed = shown.trim();
      if (trimmed) cells.push({ row, column, text: trimmed, isNumber: (current['t'] ?? 'n') === 'n' });
    },
  });
  if (links.size > 0) for (const cell of cells) cell.link = links.get(`${cell.row} ${cell.column}`);
  cells.sort((a, b) => a.row - b.row || a.column - b.column);
  return applyMerges(cells, merges);
}
