// Signs that a page fetches more as it is pressed or scrolled.
import type { Element } from 'domhandler';
import { matches } from '../content/nodes.ts';
import { isElement, labelOf } from '../html/nodes.ts';
import { isBlank } from '../verdict/mounts.ts';
import { SHORT, type Sign, slight } from './page.ts';
import { DEEDS } from './code.ts';

const MORE =
  /^(?:load|show|view|see) (?:\d+ )?(?:more|older)\b|^more (?!options|actions|details)\w+s$|^mehr laden|^cargar más|^charger plus|^carregar mais|^加载更多|^もっと見る/i;
const SAYS_WHERE_FROM = /^(?:hx-(?:get|post)|data-(?:url|src|href|next|page|offset|cursor|endpoint))$/;
const SENTINEL = /(?:^|\s)(?:(?:scroll-?)?sentinel|infinite-?(?:scroll|loader)[\w-]*|load-?more[\w-]*)(?:\s|$)/i;

const FEED = /^(?:feed|list|items|posts|entries|products|stream|timeline|results)$/;
/** Libraries that page a list as it is scrolled. */
const ENDLESS = /new InfiniteScroll\(|\.infiniteScroll\(/;

export const isFeed = ({ attribs }: Element): boolean => matches(attribs['id'], FEED);

/** A link that leads nowhere, and so serves as a button. */
export const isPressedLink = ({ name, attribs }: Element): boolean =>
  name === 'a' && /^(?:#|javascript:.*|)$/.test(attribs['href'] ?? '');

export function offersMore(element: Element): boolean {
  if (element.name !== 'button' && !isPressedLink(element)) return false;
  const label = labelOf(element, 50) ?? '';
  return MORE.test(label) && !/comments?$/i.test(label);
}

/** "Show more" alone mostly uncovers what is there already. */
export const loadsOnPress: Sign = ({ elements, scripts, isShort }) => {
  const saysItLoads = (button: Element): boolean =>
    /^load/i.test(labelOf(button, 50)!) || Object.keys(button.attribs).some((key) => SAYS_WHERE_FROM.test(key));
  const buttons = elements.filter(offersMore);
  const loads = buttons.length > 0 && (isShort || buttons.some(saysItLoads) || scripts.inline.some(DEEDS.loads));
  return loads ? slight('a button that loads more') : undefined;
};

export const loadsOnScroll: Sign = ({ elements, scripts }) => {
  const follows = (code: string): boolean =>
    code.length < 2 * SHORT && (DEEDS.loadsOnScroll(code) || ENDLESS.test(code));
  const awaitsView = (element: Element): boolean => {
    const { id, class: classes, 'hx-trigger': trigger } = element.attribs;
    const isSentinel = matches(id, SENTINEL) || matches(classes, SENTINEL);
    return matches(trigger, /^(?:load|revealed|intersect)\b/) || (isSentinel && isBlank(element));
  };
  const loads = scripts.inline.some(follows) || elements.some(awaitsView);
  return loads ? slight('a script that loads more as it is scrolled') : undefined;
};

/** A closed panel is hidden, and so is found by way of its parent. */
export const hasEmptyPanel: Sign = ({ elements, scripts, isShort }) => {
  const isEmptyPanel = (element: Element): boolean => element.attribs['role'] === 'tabpanel' && isBlank(element);
  const isEmptyFold = ({ name, children }: Element): boolean =>
    name === 'details' &&
    children.every((child) =>
      isElement(child) ? child.name === 'summary' || isBlank(child) : !('data' in child && child.data.trim()),
    );
  const holdsOne = (element: Element): boolean =>
    isEmptyFold(element) || element.children.some((child) => isElement(child) && isEmptyPanel(child));
  const hasJqueryTabs = isShort && scripts.inline.some((code) => code.includes('.tabs('));
  return hasJqueryTabs || elements.some(holdsOne) ? slight('a tab or a fold for scripts to fill') : undefined;
};
