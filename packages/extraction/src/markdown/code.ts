import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { findNear, parentOf } from '../html/nodes.ts';
import { BLOCKS } from '../html/tags.ts';
import { isCodeFurniture } from './furniture.ts';

const LINE_CLASS = /(^|\s)(line|code-line|token-line|cm-line|ec-line)(\s|$)/;
const LANGUAGE_CLASS =
  /(?:^|\s)(?:language-|lang-|highlight-(?:source-|text-)?|brush:\s*|sourceCode\s+|src-|hljs\s+(?!lang))([\w+#.-]+)/;
const NO_LANGUAGE =
  /^(default|none|text|txt|plain|plaintext|undefined|auto|nohighlight|sourcecode|wrap(per)?|container|code|block)$/;
const LANGUAGE_NAMES = new Map([['python3', 'python']]);
/** Highlighters name the language on a wrapper, at most this far out. */
const WRAPPER_LEVELS = 7;

/** Code that is set as a block without `pre`: by a style, by a highlighter's table, or as lines in one `code`. */
export function isCodeBlock(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'table')
    return /(^|\s)(highlight|hljs-ln)(\s|$)/.test(attribs.class ?? '') && findNear(element, 3, isCodeLine) !== null;
  if (name === 'div')
    return /white-space:\s*pre\s*(;|$)/.test(attribs.style ?? '') && /mono|courier|consolas/i.test(attribs.style!);
  const isLines = element.children.some((child) => isTag(child) && (child.name === 'br' || child.name === 'div'));
  if (isLines) return standsAlone(element);
  const isMarkedUp =
    /white-space:\s*pre|display:\s*block/.test(attribs.style ?? '') || LANGUAGE_CLASS.test(attribs.class ?? '');
  return isMarkedUp && standsAlone(element) && codeOf(element).includes('\n');
}

const isCodeLine = (cell: Element): boolean => /blob-code|hljs-ln-code/.test(cell.attribs.class ?? '');

function standsAlone(element: Element): boolean {
  const { prev, next } = element;
  if (!/^(body|td|div|p|li|dd|blockquote|section|article|main|figure)$/.test(parentOf(element)?.name ?? ''))
    return false;
  return [prev, next].every(
    (node) => !node || (isText(node) ? node.data.trim() === '' : isTag(node) && BLOCKS.has(node.name)),
  );
}

/** The code as it is shown, without line numbers, buttons and the blank lines around it. */
export function codeOf(block: Element): string {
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
    if (isText(node)) return add(node.data);
    if (!isTag(node) || isCodeFurniture(node)) return;
    if (node.name === 'br') return add('\n');
    const isLine = node.name === 'tr' || BLOCKS.has(node.name) || LINE_CLASS.test(node.attribs.class ?? '');
    if (isLine && lineEnded && !atLineStart) add('\n');
    const { length } = code;
    lineEnded ||= isLine && node.name !== 'span';
    node.children.forEach(read);
    // An empty line's element still takes up a line.
    if (isLine && code.length === length && node.next && isTag(node.next)) add('\n');
    lineEnded ||= isLine;
  };
  block.children.forEach(read);

  const start = code.lastIndexOf('\n', code.length - code.trimStart().length) + 1;
  const end = code.indexOf('\n', code.trimEnd().length);
  return code.trim() === '' ? '' : code.slice(start, end < 0 ? undefined : end);
}

export function languageOf(block: Element): string {
  const candidates = [findNear(block, 2, ({ name }) => name === 'code') ?? block];
  for (
    let at: Element | null = block;
    at && at.name !== 'body' && candidates.length <= WRAPPER_LEVELS;
    at = parentOf(at)
  ) {
    candidates.push(at);
  }
  for (const [level, { attribs }] of candidates.entries()) {
    const named = attribs['data-language'] ?? attribs['data-lang'] ?? (level < 2 ? attribs.lang : undefined);
    const found = (LANGUAGE_CLASS.exec(attribs.class?.slice(0, 300) ?? '')?.[1] ?? named?.slice(0, 40))?.toLowerCase();
    // On a wrapper, `lang-en` is the language of the prose.
    if (!found || !/^[\w+#.-]{1,30}$/.test(found) || /^(en|de|fr|es|it|ja|zh|ru|pt)(-|$)/.test(found)) continue;
    return NO_LANGUAGE.test(found) ? '' : (LANGUAGE_NAMES.get(found) ?? found);
  }
  return '';
}
