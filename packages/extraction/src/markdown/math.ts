import type { Element } from 'domhandler';
import { findNear, isElement, parentOf, textOf } from '../html/nodes.ts';
import { oneLine } from '../html/text.ts';
import { texOfMathml } from './mathml.ts';

export interface Formula {
  tex: string;
  display: boolean;
}

/** A quick test, which the class of every formula passes. */
export const MATH_HINT = /math|tex\b/;
/** These hold a formula twice: as MathML, and drawn with spans or as an image. */
const RENDERED = /(^|\s)(katex|katex-display|mwe-math-element)(\s|$)/;
/** These hold TeX for a script to draw. */
const SOURCE = /(^|\s)((js-\w+-|language-)?math(-inline|-display|-container|-tex)?|arithmatex|mathjax|latex|tex)(\s|$)/;
/** Services that draw the TeX in an image's URL, which its `alt` repeats. */
const DRAWN = /[/.]latex[./?]|mimetex|mathtex|render\/math/;
/** Such a value only tells a script to look for formulas inside. */
const SWITCH = /^(?:true|false|on|off|yes|no|inline|block|display|katex|mathjax|(?:la)?tex|enabled|)$/i;
const DELIMITED = /^(?:\\\((.*)\\\)|\\\[(.*)\\\]|\$\$(.*)\$\$|\$(.*)\$|(\\begin\{.*\}))$/;

/** The formula that an element shows, however the page draws it. */
export function formulaOf(element: Element): Formula | null {
  const { name, attribs } = element;
  if (name === 'math' || name === 'm:math' || name === 'mml:math')
    return fromMathml(element, attribs.display === 'block');
  if (name === 'script') {
    if (!attribs.type?.startsWith('math/tex')) return null;
    return formula(textOf(element).replace(/%? ?(<!\[CDATA\[|\]\]>)/g, ''), attribs.type.includes('display'));
  }
  if (name === 'img' && /[\\^_=]/.test(attribs.alt ?? '') && DRAWN.test(attribs.src ?? ''))
    return formula(attribs.alt!, false);
  const classes = attribs.class;
  const stated = statedTex(element);
  if (stated) return formula(stated, isDisplayed(element));
  if (name !== 'mjx-container' && (classes === undefined || !MATH_HINT.test(classes))) return null;

  if (name === 'mjx-container' || RENDERED.test(classes!)) {
    const math = findNear(element, 4, (child) => child.name === 'math');
    return math && fromMathml(math, math.attribs.display === 'block' || /katex-display/.test(classes ?? ''));
  }
  if (!SOURCE.test(classes!)) return null;
  if (name === 'img') return formula(attribs.alt ?? '', parentOf(element)?.name === 'div');
  return name === 'pre' ? null : fromSource(element, classes!);
}

/** The TeX that an editor or a renderer left in an attribute, whatever it drew inside the element. */
export function statedTex({ attribs }: Element): string | undefined {
  const stated = attribs['data-math'] ?? attribs['data-latex'] ?? attribs['data-tex'];
  if (stated === undefined || SWITCH.test(stated)) return undefined;
  return DELIMITED.exec(stated.trim())?.slice(1).join('') ?? stated;
}

function isDisplayed({ name, attribs }: Element): boolean {
  const look = `${attribs.class} ${attribs['data-type']} ${attribs.display}`;
  if (attribs['data-display'] === 'true' || attribs.display === 'true') return true;
  return !look.includes('inline') && (name === 'div' || name === 'p' || /display|block/.test(look));
}

function fromSource(element: Element, classes: string): Formula | null {
  // Sphinx puts an equation's number before it.
  const parts = element.children.filter((child) => !isElement(child) || child.attribs.class !== 'eqno');
  if (
    parts.some(
      (part) => isElement(part) && part.children.some((child) => isElement(child) && child.children.some(isElement)),
    )
  )
    return null;
  const text = oneLine(withoutComments(parts.map(textOf).join('')));
  const found = DELIMITED.exec(text);
  if (found) return formula(found.slice(1).join(''), found[1] === undefined && found[4] === undefined);
  const isBareTex =
    classes.includes('math') && !parts.some(isElement) && /[\\^_]/.test(text) && !/\$|\\[([]/.test(text);
  return isBareTex ? formula(text, isDisplayed(element)) : null;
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
    .replace(/<(?=[/!?]|[a-z][\w+.-]*[\s/>:@])|\](?=\()|`(?=`)/gi, '$& ')
    .trim();
  return tex ? { tex, display } : null;
}
