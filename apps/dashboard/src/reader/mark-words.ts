import { diffWordsWithSpace } from 'diff';

/** Lines that differ in more words than this are better read whole. It also bounds the work. */
const MAX_EDITS = 40;

export interface DiffLine {
  sign: string;
  parts: { text: string; marked: boolean }[];
}

/** A paragraph is one line of Markdown, so where lines are replaced one for one, the words that differ are marked. */
export function markWords(patch: string[]): DiffLine[] {
  const lines = patch.map((line) => ({ sign: line.charAt(0), parts: [{ text: line.slice(1), marked: false }] }));
  const signs = lines.map(({ sign }) => sign || ' ').join('');
  for (const { index, 1: removed = '', 2: added = '' } of signs.matchAll(/(-+)(\+*)/g)) {
    for (let at = index; removed.length === added.length && at < index + removed.length; at++) {
      const [before, after] = [lines[at]!, lines[at + removed.length]!];
      const words = diffWordsWithSpace(before.parts[0]!.text, after.parts[0]!.text, { maxEditLength: MAX_EDITS });
      if (!words) continue;
      before.parts = words.filter((word) => !word.added).map((word) => ({ text: word.value, marked: word.removed }));
      after.parts = words.filter((word) => !word.removed).map((word) => ({ text: word.value, marked: word.added }));
    }
  }
  return lines;
}
