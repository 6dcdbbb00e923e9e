import { tagSet } from './tags.ts';
import { tokenize } from './tokenize.ts';

const MAX_LINKS = 100;
const MAX_CHARS = 500;

/** The first links of a page that a browser could not follow either, as they were written, each once. */
export function invalidLinksOf(html: string, url: string): string[] {
  const invalid = new Set<string>();
  tokenize(html, {
    tags: tagSet('a area'),
    wantsText: false,
    open(_name, { href }) {
      if (href && invalid.size < MAX_LINKS && !URL.canParse(href, url)) invalid.add(href.slice(0, MAX_CHARS));
    },
    close() {},
    text() {},
  });
  return [...invalid];
}
