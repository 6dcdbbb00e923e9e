import type { Column } from './blocks.ts';
import type { Fragment } from './fragment.ts';
import { isRaised, type Line } from './lines.ts';

export interface Footnote {
  /** How much of the first line its number takes. */
  labelLength: number;
  lines: Line[];
}

const LABEL = /^(?:\d{1,3}|[*∗†‡])/;

/** The raised numbers and signs within a page's lines, by their text. The first of each is kept. */
export function findMarks(lines: Line[]): Map<string, Fragment> {
  const marks = lines.flatMap((line) => line.fragments.filter((one, at) => at > 0 && isRaised(one, line)));
  return new Map(marks.toReversed().map((mark) => [mark.text.trim(), mark]));
}

/** The mark that a line answers, if it opens a footnote: it starts with the same number, raised or in small type. */
export function markOf(line: Line, marks: Map<string, Fragment>, bodySize: number): Fragment | undefined {
  const first = line.fragments[0]!;
  const label = LABEL.exec(first.text.trim())?.[0];
  const mark = label && label !== line.text && marks.get(label);
  if (!mark || mark.baseline > line.baseline - line.size) return undefined;
  return isRaised(first, line) || (line.size < bodySize * 0.95 && line.text[label.length] === ' ') ? mark : undefined;
}

/** Takes the footnotes from the foot of each column, so that they interrupt no paragraph, and ties their marks to them. */
export function takeFootnotes(columns: Column[], marks: Map<string, Fragment>[], bodySize: number): Footnote[] {
  const notes: Footnote[] = [];
  for (const { lines, page } of columns) {
    const opened = (line: Line): Fragment | undefined => markOf(line, marks[page]!, bodySize);
    // Notes are set close and in one size, down to the column's end.
    let start = lines.length;
    for (let at = lines.length - 1; at >= 0 && Math.abs(lines[at]!.size - lines.at(-1)!.size) < 0.6; at--) {
      if (opened(lines[at]!)) start = at;
      else if (at > 0 && lines[at]!.baseline - lines[at - 1]!.baseline > 1.6 * lines[at]!.size) break;
    }
    for (const [at, line] of lines.splice(start).entries()) {
      const mark = opened(line);
      if (mark && (mark.note === undefined || at === 0)) {
        mark.note ??= notes.length;
        notes.push({ labelLength: mark.text.trim().length, lines: [line] });
      } else notes.at(-1)!.lines.push(line);
    }
  }
  return notes;
}
