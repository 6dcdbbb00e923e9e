import { hash } from 'node:crypto';
import type { Anchor, Chunk } from '@gleaner/schema';
import { passages } from './passages.ts';

/**
 * A page's passages, each with an id: a hash of the page's URL, the headings and the text, and of how many equal
 * chunks came before. The anchor is no part of it, since a PDF's pages shift and some sites make up ids at each build.
 */
export function chunk(markdown: string, url: string, maxChars: number, anchors: Anchor[] = []): Chunk[] {
  const repeats = new Map<string, number>();
  return passages(markdown, url, maxChars, anchors).map((passage) => {
    const first = idOf([url, passage.headings, passage.markdown]);
    const repeat = repeats.get(first) ?? 0;
    repeats.set(first, repeat + 1);
    return { id: repeat === 0 ? first : idOf([first, repeat]), ...passage };
  });
}

const idOf = (parts: unknown[]): string => hash('sha256', JSON.stringify(parts)).slice(0, 32);
