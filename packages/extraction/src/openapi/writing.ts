import { escapeText } from '../markdown/escape.ts';
import { backticksAround } from '../markdown/fence.ts';
import { textOf } from './spec.ts';

const FENCE = /^ {0,3}(`{3,}|~{3,})/;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Plain text. */
export const label = (text: string): string =>
  escapeText(oneLine(text), { before: '', after: '', paired: '*_`~$', inLink: false });

export function code(text: string): string {
  const ticks = backticksAround(text, 1);
  const pad = ticks.length > 1 ? ' ' : '';
  return text.trim() && `${ticks}${pad}${oneLine(text)}${pad}${ticks}`;
}

/** A description is CommonMark already. Its headings are put below one of level `under`, and its last fence is closed. */
export function prose(description: unknown, under: number): string {
  let fence = '';
  const lines = textOf(description)
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => {
      const mark = FENCE.exec(line)?.[1];
      if (mark && (!fence || mark.startsWith(fence))) fence = fence ? '' : mark;
      return fence ? line : line.replace(/^#{1,6}(?= )/, (level) => '#'.repeat(Math.min(level.length + under, 6)));
    });
  return [...lines, fence].join('\n').trimEnd();
}

/** Of cells in Markdown. A column that is empty throughout is left out, and so is a table without rows. */
export function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const isUsed = head.map((_, column) => column === 0 || rows.some((row) => row[column]));
  const line = (cells: string[]): string => {
    const used = cells.filter((_, column) => isUsed[column]);
    return `| ${used.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  };
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}
