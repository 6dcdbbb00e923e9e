import type { Element } from 'domhandler';
import { isElement, isVisibleText } from '../html/nodes.ts';
import { tagSet } from '../html/tags.ts';

const MOUNT_ID =
  /^(?:root|app|application|__next|__nuxt|___gatsby|svelte|(?:react|vue|ember|app)-(?:root|app)|q-app|swagger-ui)$/i;
const CUSTOM_MOUNT = /^(?:\w+-)+(?:root|app)$/;
const WAITING_CLASS = /skeleton|spinner|load(?:er|ing)|progress/i;
const NOT_BLANK = tagSet('img iframe video audio object embed input textarea select');
const UNSHOWN = tagSet('script style svg');

/** An element that frameworks fill. */
export const isMount = ({ name, attribs: { id } }: Element): boolean =>
  (id !== undefined && MOUNT_ID.test(id)) || isMountTag(name);

export const isMountTag = (name: string): boolean =>
  name === 'main' || name === 'redoc' || (name.includes('-') && CUSTOM_MOUNT.test(name));

export const isEmptyMount = (element: Element): boolean => isMount(element) && isBlank(element);

/** An empty box that a script could find, or that shows that something is on its way. */
export function isEmptyBox(element: Element): boolean {
  const { name, attribs } = element;
  const isNamed = !!attribs['id'] || WAITING_CLASS.test(attribs['class'] ?? '');
  return (name.includes('-') || (isNamed && /^(?:div|section|article|ul|table|tbody)$/.test(name))) && isBlank(element);
}

export const nameOf = ({ name, attribs }: Element): string =>
  attribs['id'] ? `#${attribs['id'].slice(0, 60)}` : `<${name}>`;

/** Boxes lie inside one another, and this bound keeps a look into every one of them linear. */
const DEEPEST_BLANK = 24;

export function isBlank(element: Element, depth = 0): boolean {
  if (depth > DEEPEST_BLANK || NOT_BLANK.has(element.name)) return false;
  for (const child of element.children) {
    if (isElement(child) ? !UNSHOWN.has(child.name) && !isBlank(child, depth + 1) : isVisibleText(child)) return false;
  }
  return true;
}
