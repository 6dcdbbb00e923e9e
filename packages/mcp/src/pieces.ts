import { withFragment } from '@gleaner/extraction/passages';
import type { PageRecord } from '@gleaner/schema';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

const TITLE_CHARS = 200;

/** Where a piece of at most `room` characters ends: before a heading, else a paragraph, a line or a word. */
export function pieceEnd(text: string, from: number, room: number): number {
  const limit = from + room;
  if (text.length <= limit) return text.length;
  const half = from + Math.floor(room / 2);
  const window = text.slice(half, limit);
  for (const [boundary, kept] of [
    ['\n\n#', 2],
    ['\n\n', 2],
    ['\n', 1],
    [' ', 1],
  ] as const) {
    const at = window.lastIndexOf(boundary);
    if (at >= 0) return half + at + kept;
  }
  // Never between the halves of a surrogate pair.
  return /[\udc00-\udfff]/.test(text[limit]!) ? limit - 1 : limit;
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').slice(0, TITLE_CHARS);

/** The data that was asked for comes first, a line of JSON each. It is cut into pieces with the Markdown. */
function textOf(page: PageRecord): string {
  const given = (['product', 'fields', 'meta', 'declared', 'data'] as const).filter((key) => page[key]);
  const comments = page.comments ? ['comments:', page.comments] : [];
  return [...given.map((key) => `${key}: ${JSON.stringify(page[key])}`), page.markdown ?? '', ...comments].join('\n\n');
}

/** Where in the page's text the URL's anchor is; the beginning if it has none that the page knows. */
export function anchorPlace(page: PageRecord, url: string): number {
  const anchor = page.anchors?.find(
    ({ fragment }) => url.endsWith(withFragment('', fragment)) || url.endsWith(`#${fragment}`),
  );
  return anchor ? textOf(page).length - (page.markdown ?? '').length + anchor.at : 0;
}

/** A page's text from `from` on, under a few lines that say what it is. `end` is null if the page ends here. */
export function pieceOf(page: PageRecord, from: number, room: number): { text: string; end: number | null } {
  const markdown = textOf(page);
  const end = pieceEnd(markdown, from, room);
  const head = [
    `URL: ${page.url}`,
    page.title && `Title: ${oneLine(page.title)}`,
    page.outcome !== 'ok' && `Outcome: ${page.outcome}. ${page.reason ?? ''}`,
    (from > 0 || end < markdown.length) && `Characters: ${from} to ${end} of ${markdown.length}`,
  ];
  const text = `${head.filter(Boolean).join('\n')}\n\n${markdown.slice(from, end)}`;
  return { text, end: end < markdown.length ? end : null };
}

/** The leading lines that fit in `room` characters; at least one. */
export function linesWithin(lines: string[], room: number): string[] {
  let used = 0;
  const over = lines.findIndex((line) => (used += line.length + 1) > room);
  return over < 0 ? lines : lines.slice(0, Math.max(over, 1));
}

/** Tells the model how to go on, in a form that it can copy. */
export const nextCall = (why: string, tool: string, args: object): string =>
  `${why} Call ${tool} with ${JSON.stringify(args)}`;

export const reply = (texts: string[]): CallToolResult => ({ content: texts.map((text) => ({ type: 'text', text })) });
