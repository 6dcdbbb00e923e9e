import { parseHtml } from '../html/parse.ts';
import { toMarkdown } from '../markdown/index.ts';

/** Documents go through the writer of web pages, so their text is escaped and their links are checked alike. */
export function htmlToMarkdown(html: string): string {
  return toMarkdown(parseHtml(html).children, {});
}
