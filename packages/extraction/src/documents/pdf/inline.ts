import { escapeUTF8 as escape } from 'entities';
import type { Fragment } from './fragment.ts';
import { type Line, scriptOf } from './lines.ts';

/** The tags around a character. */
type Markup = readonly [open: string, close: string];
const PLAIN: Markup = ['', ''];

function markupOf(fragment: Fragment, line: Line, at: number): Markup {
  if (fragment.note !== undefined) return [`<sup><a href="#footnote-${fragment.note}">`, '</a></sup>'];
  const link = fragment.links?.find(({ start, end }) => start <= at && at < end);
  if (link) return [`<a href="${escape(link.url)}">`, '</a>'];
  const script = scriptOf(fragment, line);
  return script ? [`<${script}>`, `</${script}>`] : PLAIN;
}

/**
 * `text`, from `start` on, as HTML with the links, footnote marks and scripts of the lines that it was joined from.
 * Joining changes only white space and drops some characters, so each one that is left is found again in order.
 */
export function inlineHtml(text: string, lines: Line[], start = 0): string {
  const isMarked = (line: Line): boolean =>
    line.fragments.some((fragment) => fragment.links || fragment.note !== undefined || scriptOf(fragment, line));
  if (!lines.some(isMarked)) return escape(text.slice(start));

  const drawn = lines.flatMap((line) => line.fragments.map((fragment) => ({ line, fragment })));
  let [piece, offset] = [0, 0];
  const find = (character: string): Markup => {
    for (; piece < drawn.length; piece++, offset = 0) {
      const { fragment, line } = drawn[piece]!;
      offset = fragment.text.indexOf(character, offset) + 1;
      if (offset > 0) return markupOf(fragment, line, offset - 1);
    }
    return PLAIN;
  };

  let [html, space, open] = ['', '', PLAIN];
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    if (/\s/.test(character)) {
      space = html && ' ';
      continue;
    }
    const markup = find(character);
    if (index < start) continue;
    html += (markup[0] === open[0] ? space : open[1] + space + markup[0]) + escape(character);
    [space, open] = ['', markup];
  }
  return html + open[1];
}
