import type { Element } from 'domhandler';
import { findNear, parentOf, textOf } from '../html/nodes.ts';
import { oneLine } from '../html/text.ts';
import { texOfMathml } from './mathml.ts';

export interface Formula {
  tex: string;
  display: boolean;
}

/** These hold a formula twice: as MathML, and drawn with spans or as an image. */
const RENDERED = /(^|\s)(katex|katex-display|mwe-math-element)(\s|$)/;
/** These hold TeX for a script to draw. */
const SOURCE = /(^|\s)(math|arithmatex|math-container|mathjax|latex|tex)(\s|$)/;
const DELIMITED = /^(?:\\\((.*)\\\)|\\\[(.*)\\\]|\$\$(.*)\$\$|\$(.*)\$|(\\begin\{.*\}))$/;

/** The formula that an element shows, however the page draws it. */
export function formulaOf(element: Element): Formula | null {
  const { name, attribs } = element;
  if (name === 'math') return fromMathml(element, attribs.display === 'block');
  if (name === 'script') {
    return attribs.type?.startsWith('math/tex') ? formula(textOf(element), attribs.type.includes('display')) : null;
  }
  const classes = attribs.class;
  if (name !== 'mjx-container' && (classes === undefined || !/math|tex\b/.test(classes))) return null;

  if (name === 'mjx-container' || RENDERED.test(classes!)) {
    const math = findNear(element, 4, (child) => child.name === 'math');
    return math && fromMathml(math, math.attribs.display === 'block' || /katex-display/.test(classes ?? ''));
  }
  if (!SOURCE.test(classes!)) return null;
  if (name === 'img') return formula(attribs.alt ?? '', parentOf(element)?.name === 'div');
  if (findNear(element, 2, (child) => child.children.some((node) => 'children' in node))) return null;
  const found = DELIMITED.exec(oneLine(withoutComments(textOf(element))));
  return found && formula(found.slice(1).join(''), found[1] === undefined && found[4] === undefined);
}

function fromMathml(math: Element, display: boolean): Formula | null {
  const annotation = findNear(
    math,
    3,
    ({ name, attribs }) => name === 'annotation' && /tex/i.test(attribs.encoding ?? ''),
  );
  return formula(annotation ? textOf(annotation) : (math.attribs.alttext ?? texOfMathml(math)), display);
}

const withoutComments = (tex: string): string =>
  tex.replace(/(?<!\\)%.*\n?/g, (rest) => (rest.endsWith('\n') ? '' : rest));

/** TeX is written as it is, so whatever a parser without maths would take for HTML or a link is spaced apart. */
export function formula(source: string, display: boolean): Formula | null {
  const tex = oneLine(withoutComments(source))
    .replace(/^\{\\(?:display|text)style (.*)\}$/, '$1')
    .replace(/<(?=[a-z/!?])|\](?=\()|`(?=`)/gi, '$& ')
    .trim();
  return tex ? { tex, display } : null;
}
