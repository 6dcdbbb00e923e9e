import type { AnyNode } from 'domhandler';
import { textOf, visit } from '../html/nodes.ts';
import { type Formula, formula } from './math.ts';

/** Single dollars go by Pandoc's rule, with no space inside them and no digit after: "$5 or $6" is two prices. */
const DELIMITED =
  /(\\\((?:(?!\\\().){1,2000}?\\\)|\\\[(?:(?!\\\[).){1,2000}?\\\]|\$\$[^$]{1,2000}\$\$|\\begin\{(?:equation|align)\*?\}(?:(?!\\begin\{(?:equation|align)\*?\}).){1,2000}?\\end\{(?:equation|align)\*?\}|\$[^\s$](?:[^$]{0,500}[^\s$])?\$(?!\d))/s;

/** Finds TeX that is typed straight into the text. It is maths only on a page that loads a script to draw it. */
export class TypedMath {
  private isDrawn?: boolean;

  constructor(private readonly page: readonly AnyNode[]) {}

  /** The text in pieces, or null if it holds no formula. */
  split(text: string): (string | Formula)[] | null {
    if ((!text.includes('$') && !text.includes('\\')) || !DELIMITED.test(text)) return null;
    if (!(this.isDrawn ??= loadsRenderer(this.page))) return null;
    return text.split(DELIMITED).map((piece, index) => {
      if (index % 2 === 0) return piece;
      if (piece.startsWith('\\begin')) return formula(piece, true) ?? piece;
      const display = piece.startsWith('$$') || piece.startsWith('\\[');
      const width = display || piece[0] === '\\' ? 2 : 1;
      return formula(piece.slice(width, -width), display) ?? piece;
    });
  }
}

function loadsRenderer(page: readonly AnyNode[]): boolean {
  let found = false;
  visit(page, (element) => {
    const { name, attribs } = element;
    if (name === 'script' || name === 'link')
      found ||= /mathjax|katex/i.test(attribs.src ?? attribs.href ?? textOf(element).slice(0, 100));
    return !found;
  });
  return found;
}
