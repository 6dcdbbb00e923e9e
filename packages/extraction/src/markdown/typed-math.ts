import type { AnyNode } from 'domhandler';
import { visit } from '../html/nodes.ts';
import { type Formula, formula } from './math.ts';

/** Between single dollars, only what holds a command or a script counts: "$5 or $6" is two prices. */
const DELIMITED =
  /(\\\((?:(?!\\\().){1,2000}?\\\)|\\\[(?:(?!\\\[).){1,2000}?\\\]|\$\$[^$]{1,2000}\$\$|\$(?=[^$]{0,500}[\\^_])[^\s$](?:[^$]{0,500}[^\s$])?\$(?!\d))/s;

/** Finds TeX that is typed straight into the text. It is maths only on a page that loads a script to draw it. */
export class TypedMath {
  private isDrawn?: boolean;

  constructor(private readonly page: readonly AnyNode[]) {}

  /** The text in pieces, or null if it holds no formula. */
  split(text: string): (string | Formula)[] | null {
    if (!text.includes('$') && !text.includes('\\')) return null;
    if (!(this.isDrawn ??= loadsRenderer(this.page))) return null;
    return text.split(DELIMITED).map((piece, index) => {
      if (index % 2 === 0) return piece;
      const display = piece.startsWith('$$') || piece.startsWith('\\[');
      const width = display || piece[0] === '\\' ? 2 : 1;
      return formula(piece.slice(width, -width), display) ?? piece;
    });
  }
}

function loadsRenderer(page: readonly AnyNode[]): boolean {
  let found = false;
  visit(page, ({ name, attribs }) => {
    found ||= name === 'script' && /mathjax|katex/i.test(attribs.src ?? '');
    return !found;
  });
  return found;
}
