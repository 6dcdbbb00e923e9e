import type { AnyNode, Element } from 'domhandler';
import { findNear, isElement, isTextNode, labelOf, parentOf, textOf } from '../html/nodes.ts';
import { BLOCKS, tagSet } from '../html/tags.ts';
import { isCodeFurniture } from './furniture.ts';
import { namesLanguage } from './language.ts';

export const PREFORMATTED = tagSet('pre xmp listing');
const LINE_CLASS = /(^|\s)(line|code-line|token-line|cm-line|ec-line)(\s|$)/;
/** CodeMirror, Monaco, Ace, Crayon and SyntaxHighlighter give each line a `div`, inside one of these. */
const EDITOR = /(^|\s)(cm-content|CodeMirror-code|view-lines|ace_text-layer|(crayon|[\w-]+highlighter)-pre)(\s|$)/;
const CODE_CLASS = /(^|\s)((w3-|source-?)?code(-?block)?|fragment|syntaxhighlighter)(\s|$)/;
const MAY_BE_CODE = /code|-pre|cm-content|view-lines|ace_|fragment|highlighter/;

/** Code that is set as a block without `pre`: by a style, by a highlighter's table or lines, or in one `code`. */
export function isCodeBlock(element: Element): boolean {
  const { name, attribs, children } = element;
  const { style, class: classes } = attribs;
  if (name === 'table') return hasRowPerLine(element);
  if (name === 'div') {
    if (style && /white-space:\s*pre(-wrap)?\s*(;|$)/.test(style) && /mono|courier|consolas/i.test(style)) return true;
    if (!classes || !MAY_BE_CODE.test(classes)) return false;
    return EDITOR.test(classes) || (CODE_CLASS.test(classes) && holdsLines(element, classes));
  }
  // Only a selector leads here past the `pre`.
  if (parentOf(element)?.name === 'pre') return true;
  if (!standsAlone(element)) return false;
  if (children.some((child) => isElement(child) && (child.name === 'br' || child.name === 'div'))) return true;
  // In a paragraph, item or cell, a line feed may be only where the page's source was wrapped.
  const isMeant =
    /white-space:\s*pre|display:\s*block/.test(style ?? '') ||
    namesLanguage(classes ?? '') ||
    !/^(p|li|td|dd)$/.test(parentOf(element)!.name);
  return isMeant && textOf(element).trim().includes('\n');
}

const isLineBox = ({ name, attribs }: Element): boolean => name === 'div' && LINE_CLASS.test(attribs.class ?? '');

/** A table whose rows each hold a line's number and its code. */
function hasRowPerLine(table: Element): boolean {
  const row = findNear(table, 2, ({ name }) => name === 'tr');
  const cells = row?.children.filter(isElement) ?? [];
  const code = cells.at(-1);
  if (!row || !code || cells.length < 2 || !isCodeFurniture(cells[0]!)) return false;
  if (findNear(code, 3, ({ name }) => name === 'pre')) return row.next !== null;
  return /code(\s|$|-)/.test(code.attribs.class ?? '') && !findNear(code, 1, ({ name }) => name === 'div');
}

function holdsLines(box: Element, classes: string): boolean {
  if (findNear(box, 6, ({ name }) => name === 'pre' || name === 'p')) return false;
  if (findNear(box, classes.includes('syntaxhighlighter') ? 6 : 1, isLineBox)) return true;
  return classes.includes('code') && findNear(box, 1, ({ name }) => name === 'br') !== null;
}

function standsAlone(element: Element): boolean {
  const isClear = (side: 'prev' | 'next'): boolean => {
    const near = element[side];
    const node = near && isTextNode(near) && !/\S/.test(near.data) ? near[side] : near;
    return !node || (isElement(node) && BLOCKS.has(node.name));
  };
  const holder = /^(body|td|div|p|li|dd|blockquote|section|article|main|figure)$/;
  return isClear('prev') && isClear('next') && holder.test(parentOf(element)?.name ?? '');
}

/** The code as it is shown, without line numbers, buttons and the blank lines around it. */
export function codeOf(block: Element): string {
  // Outside `pre`, indentation is made of no-break spaces, and a line feed beside a `br` or a line's `div` is not shown.
  const isPreformatted = PREFORMATTED.has(block.name) || parentOf(block)?.name === 'pre';
  const collapses = !isPreformatted && findNear(block, 6, (child) => child.name === 'br' || isLineBox(child)) !== null;
  const titleBar = block.name === 'pre' ? titleBarOf(block) : null;
  let code = '';
  let atLineStart = true;
  /** A line's element has ended. The next text starts a new line, unless it brings its own line feed. */
  let lineEnded = false;
  const add = (text: string): void => {
    if (text === '') return;
    code += lineEnded && !atLineStart && text[0] !== '\n' ? `\n${text}` : text;
    atLineStart = text.endsWith('\n');
    lineEnded = false;
  };
  const read = (node: AnyNode): void => {
    if (isTextNode(node))
      return add(collapses ? node.data.replace(/\n[\n\t ]*/g, atLineStart || lineEnded ? '' : ' ') : node.data);
    if (!isElement(node) || node === titleBar || isCodeFurniture(node)) return;
    if (node.name === 'br') return add('\n');
    const { name, attribs } = node;
    const isLine =
      (name !== 'span' && (name === 'tr' || BLOCKS.has(name))) ||
      (attribs.class !== undefined && LINE_CLASS.test(attribs.class)) ||
      attribs['data-line'] !== undefined ||
      (attribs.style !== undefined && /display:\s*block/.test(attribs.style));
    if (isLine && lineEnded && !atLineStart) add('\n');
    const { length } = code;
    lineEnded ||= isLine && name !== 'span';
    for (const child of node.children) read(child);
    // An empty line's element still takes up a line.
    if (isLine && code.length === length && node.next && (collapses || isElement(node.next))) add('\n');
    lineEnded ||= isLine;
  };
  block.children.forEach(read);

  if (!isPreformatted) code = code.replaceAll('\xa0', ' ');
  const start = code.lastIndexOf('\n', code.length - code.trimStart().length) + 1;
  const end = code.indexOf('\n', code.trimEnd().length);
  return code.trim() === '' ? '' : code.slice(start, end < 0 ? undefined : end);
}

/** Some sites put the bar with the language's name inside the `pre`, before the box that holds the `code`. */
function titleBarOf(pre: Element): Element | null {
  const wrapper = pre.children.length === 1 && isElement(pre.children[0]!) ? pre.children[0] : pre;
  const bar = wrapper.children[0];
  if (wrapper.name === 'code' || !bar || !isElement(bar) || bar.name !== 'div' || !bar.attribs.class) return null;
  if (!/^[\w+#./-]*(\s*Copy( code)?)?$/.test(labelOf(bar) ?? '?')) return null;
  const isCode = ({ name }: Element): boolean => name === 'code';
  return !findNear(bar, 3, isCode) && findNear(wrapper, 2, isCode) ? bar : null;
}

/** Whether a row's first cell only counts the lines of the code in the next. */
export function isLineCount([cell, next]: Element[]): boolean {
  if (
    !cell ||
    !next ||
    !findNear(next, 3, ({ name }) => name === 'pre') ||
    findNear(cell, 3, ({ name }) => name === 'table')
  )
    return false;
  const numbers = codeOf(cell).trim().split(/\s+/);
  return (
    numbers.every((number, index) => number === `${index + 1}`) && numbers.length === codeOf(next).split('\n').length
  );
}
