import { type AnyNode, type Document, type Element } from 'domhandler';
import { visit } from '../html/nodes.ts';
import { resolveUrl } from '../html/resolve-url.ts';
import type { Thing } from '../page/json-ld.ts';
import { byName } from './tags.ts';
import { valueText } from './text.ts';

const URL_ATTRIBUTES = new Map([
  ...['a', 'area', 'link'].map((name) => [name, 'href'] as const),
  ...['audio', 'embed', 'iframe', 'img', 'source', 'track', 'video'].map((name) => [name, 'src'] as const),
  ['object', 'data'],
]);
const SCHEMA_ORG = /^https?:\/\/(www\.)?schema\.org\//i;
const MAX_DEPTH = 16;
/** `itemref` and nested properties can read the same nodes over and over, so the work has a bound. */
const MAX_STEPS = 2_000_000;
const MAX_CHARS = 10_000_000;

const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

/** The top-level items (WHATWG HTML 5.2), in JSON-LD's shape: `@type`, `@id`, and a value or a list for each property. */
export function readMicrodata(document: Document, baseUrl: string): Thing[] {
  const roots: Element[] = [];
  const byId = new Map<string, Element>();
  visit(document.children, (element) => {
    const { id, itemscope, itemprop } = element.attribs;
    if (id && !byId.has(id)) byId.set(id, element);
    if (itemscope !== undefined && (!itemprop || !isInItem(element))) roots.push(element);
    return element.name !== 'template';
  });
  const left = { steps: MAX_STEPS, chars: MAX_CHARS };
  const read = new Set<Element>();

  const itemOf = (root: Element, around: Element[]): Thing => {
    const { itemtype, itemid, itemref } = root.attribs;
    read.add(root);
    const pairs = wordsOf(itemtype).map((type): [string, unknown] => ['@type', type.replace(SCHEMA_ORG, '')]);
    if (itemid) pairs.push(['@id', itemid.trim()]);
    const referenced = wordsOf(itemref).flatMap((id): AnyNode | [] => byId.get(id) ?? []);
    const within = [...around, root];
    visit([...root.children, ...referenced], (element) => {
      if (--left.steps < 0 || left.chars < 0) return false;
      const isItem = element.attribs.itemscope !== undefined;
      if (isItem && (within.includes(element) || within.length >= MAX_DEPTH)) return false;
      for (const name of new Set(wordsOf(element.attribs.itemprop))) {
        if (left.steps < 0 || left.chars < 0) break;
        const value = isItem ? itemOf(element, within) : valueOf(element, baseUrl);
        left.chars -= name.length + (typeof value === 'string' ? value.length : 20);
        pairs.push([name, value]);
      }
      return !isItem && element.name !== 'template';
    });
    return byName(pairs);
  };
  const items = roots.filter((root) => !root.attribs.itemprop).map((root) => itemOf(root, []));
  // Pages give `itemprop` to items that no other item holds. Those are top-level too.
  return [...items, ...roots.filter((root) => !read.has(root)).map((root) => itemOf(root, []))];
}

function isInItem({ parent }: Element): boolean {
  for (let node = parent; node; node = node.parent) {
    if ('attribs' in node && node.attribs.itemscope !== undefined) return true;
  }
  return false;
}

/** The standard reads `content` on `meta` alone, but search engines read it anywhere, and pages rely on that. */
function valueOf(element: Element, baseUrl: string): string {
  const { name, attribs } = element;
  if (attribs.content !== undefined) return attribs.content.trim();
  const reference = attribs[URL_ATTRIBUTES.get(name) ?? ''];
  if (reference !== undefined) return resolveUrl(reference, baseUrl) ?? reference;
  return (name === 'time' ? attribs.datetime : name === 'li' ? undefined : attribs.value) ?? valueText(element);
}
