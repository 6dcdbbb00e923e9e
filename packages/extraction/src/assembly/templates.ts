import { type Element, isTag } from 'domhandler';
import { decodeHTML } from 'entities';
import { textOf } from '../html/nodes.ts';
import { closest, type Draft } from './draft.ts';

const LEAST_TEXT = 100;
const MAX_TEMPLATES = 50;
const HAS_BLANKS = /\{\{|\$\{|<%/;
const PUTS_IN_PLACE = /innerHTML|append|replaceChildren|replaceWith|insertAdjacent|\.html\(/;
const AWAITS_READER = /click|submit|change|keydown|mouse/i;

const isShadowRoot = ({ name, attribs }: Element): boolean =>
  name === 'template' && ('shadowrootmode' in attribs || 'shadowroot' in attribs);

/** A declared shadow tree stands in for its host's children, which go to its slots. */
export function openShadowRoots(draft: Draft): void {
  for (const root of draft.elements.filter(isShadowRoot)) {
    const host = root.parent;
    if (host && isTag(host)) draft.replace(draft.inner(host), () => draft.write(draft.inner(root)));
  }
  const filled = new Set<unknown>();
  for (const slot of draft.named('slot')) {
    const root = closest(slot, isShadowRoot);
    const name = slot.attribs['name'] ?? '';
    const assigned = (root?.parent?.children ?? []).filter(
      (node) => node !== root && !filled.has(node) && (isTag(node) ? (node.attribs['slot'] ?? '') : '') === name,
    );
    for (const node of assigned) filled.add(node);
    if (assigned.length > 0)
      draft.replace(draft.outer(slot), () => assigned.map((node) => draft.write(draft.outer(node))).join(''));
  }
}

/** Finished text in a template, which a script names and copies into the one empty element that it also names. */
export function placeTemplates(draft: Draft): void {
  const scripts = draft.inlineScripts().filter((code) => PUTS_IN_PLACE.test(code) && !AWAITS_READER.test(code));
  for (const script of scripts.slice(0, MAX_TEMPLATES)) {
    const named = [...new Set(script.match(/[\w-]+/g))].flatMap((word) => draft.byId(word) ?? []);
    const templates = named.filter(isTemplate);
    const places = named.filter((element) => !isTemplate(element) && isPlace(element));
    if (templates.length !== 1 || places.length !== 1) continue;
    const [template, place] = [templates[0]!, places[0]!];
    const written = draft.source.slice(...draft.inner(template));
    const html = template.name === 'textarea' ? decodeHTML(written) : written;
    if (HAS_BLANKS.test(html) || !html.includes('</') || html.replace(/<[^<>]*>|\s/g, '').length < LEAST_TEXT) continue;
    draft.replace(draft.inner(place), () => html);
    draft.replace(draft.outer(template), () => '');
  }
}

const isTemplate = ({ name, attribs }: Element): boolean =>
  name === 'template' || name === 'textarea' || (name === 'script' && /html|template/.test(attribs['type'] ?? ''));

const isPlace = (element: Element): boolean =>
  element.name !== 'script' && /^(?:loading\W*)?$/i.test(textOf(element).trim());
