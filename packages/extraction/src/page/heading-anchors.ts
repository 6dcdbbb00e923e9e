import { unescape } from 'node:querystring';
import type { Anchor } from '@gleaner/schema';
import type { AnyNode, Element } from 'domhandler';
import { originalOf } from '../content/opening.ts';
import { headingText } from '../cutting/passages.ts';
import { segments } from '../cutting/segments.ts';
import { adjacent, isElement, isTextNode, labelOf, parentOf, textOf, visit } from '../html/nodes.ts';
import { HEADINGS, tagSet } from '../html/tags.ts';
import { keyOf } from '../html/text.ts';

/** So many nodes are looked at inside a heading, and as many around it. */
const MAX_STEPS = 40;
const MAX_ID_CHARS = 1000;
/** Their ids name the whole page, and no section of it. */
const PAGE_FRAMES = tagSet('html body main');
/** Their ids are for scripts, and often made up anew for each request. */
const CONTROLS = tagSet('svg button input script style template');

/** Finds the fragments that lead a browser to a page's headings. */
export class HeadingAnchors {
  readonly found: Anchor[] = [];
  private readonly taken = new Set<string>();

  /** Headings must come in page order: an id that is used twice leads only to its first use. */
  add(heading: Element, at: number): void {
    const fragment = fragmentsOf(originalOf(heading)).find((id) => id.length <= MAX_ID_CHARS && !this.taken.has(id));
    if (fragment === undefined) return;
    this.taken.add(fragment);
    this.found.push({ at, fragment });
  }

  /** For Markdown whose writer does not say where its headings came from. */
  addByText(roots: readonly AnyNode[], markdown: string): void {
    const byText = new Map<string, Element[]>();
    visit(roots, (element) => {
      if (!HEADINGS.has(element.name)) return true;
      const key = keyOf(textOf(element));
      if (!byText.get(key)?.push(element)) byText.set(key, [element]);
      return false;
    });
    for (const { kind, start, end } of segments(markdown)) {
      const heading = kind === 'heading' && byText.get(keyOf(headingText(markdown.slice(start, end))))?.shift();
      if (heading) this.add(heading, start);
    }
  }
}

/** The best first: the one that the heading's own permalink names, and then the nearest. */
function fragmentsOf(heading: Element): string[] {
  const inside = elementsIn(heading);
  const near = [...inside, ...permalinkAfter(heading)];
  const fragments = [...near, ...openersOf(heading)].flatMap(namesOf);
  if (fragments.length < 2) return fragments;
  const linked = near.map(({ attribs: { href = '' } }) => (href.startsWith('#') ? unescape(href.slice(1)) : ''));
  return [...fragments.filter((fragment) => linked.includes(fragment)), ...fragments];
}

/** WHATWG HTML 7.4.6.4: a fragment names any element by its id, and a link by its name too. */
function namesOf({ name, attribs }: Element): string[] {
  return [attribs.id, name === 'a' ? attribs.name : undefined].filter((text): text is string => Boolean(text));
}

/** The element and the first ones in it. */
function elementsIn(root: Element): Element[] {
  const found: Element[] = [];
  visit([root], (element) => {
    if (found.length >= MAX_STEPS || CONTROLS.has(element.name)) return false;
    found.push(element);
    return true;
  });
  return found;
}

/** Some sites wrap a heading together with a link to it. A bare anchor there would be the next heading's. */
function permalinkAfter(heading: Element): Element[] {
  const link = adjacent(heading, 'next');
  return link?.name === 'a' && link.attribs.href?.startsWith('#') && isWordless(link) ? [link] : [];
}

function isWordless(node: AnyNode): boolean {
  const text = isTextNode(node) ? node.data : isElement(node) ? labelOf(node) : '';
  return text !== null && !/[\p{L}\p{N}]/u.test(text);
}

/** The empty anchors before a heading and the wrappers that it opens, the nearest first. */
function openersOf(heading: Element): Element[] {
  const found: Element[] = [];
  // A `section` may have a short label above its heading. Anything else that does is not the heading's own.
  let isBelowLabel = false;
  let node: AnyNode = heading;
  for (let step = 0; step < MAX_STEPS; step++) {
    const before: AnyNode | null = node.prev;
    if (before === null) {
      const parent = parentOf(node);
      if (!parent || PAGE_FRAMES.has(parent.name) || parent.attribs.role === 'main') break;
      if (!isBelowLabel || parent.name === 'section') found.push(parent);
      node = parent;
      continue;
    }
    const parts = isElement(before) ? elementsIn(before) : [];
    if (parts.some(({ name }) => HEADINGS.has(name))) break;
    if (isWordless(before)) found.push(...(isBelowLabel ? [] : parts.filter(isEmptyAnchor)));
    else if (isBelowLabel || !isElement(before) || labelOf(before) === null) break;
    else isBelowLabel = true;
    node = before;
  }
  return found;
}

/** Not a picture, a frame or a slot for an advertisement, which have no words either. */
function isEmptyAnchor({ name, attribs }: Element): boolean {
  return name === 'a' || name === 'span' || (name === 'div' && /anchor|target/.test(attribs.class ?? ''));
}
