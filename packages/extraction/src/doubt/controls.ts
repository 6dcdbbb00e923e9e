// Signs that a page fetches more as it is pressed or scrolled.
import { type Element, isTag } from 'domhandler';
import { labelOf } from '../html/nodes.ts';
import { isBlank } from '../verdict/mounts.ts';
import { SHORT, type Sign, slight } from './page.ts';
import { FETCHES, FOLLOWS_SCROLLING, WRITES } from './code.ts';

const MORE =
  /^(?:load|show|view) (?:\d+ )?(?:more|older)\b|^mehr laden|^cargar más|^charger plus|^carregar mais|^加载更多|^もっと見る/i;
const SAYS_WHERE_FROM = /^(?:hx-(?:get|post)|data-(?:url|src|href|next|page|offset|cursor|endpoint))$/;
const SENTINEL = /(?:^|\s)(?:(?:scroll-?)?sentinel|infinite-?(?:scroll|loader)[\w-]*|load-?more[\w-]*)(?:\s|$)/i;

const fetchesAndWrites = (code: string): boolean => FETCHES.test(code) && WRITES.test(code);

/** "Show more" alone mostly uncovers what is there already. */
export const loadsOnPress: Sign = ({ elements, scripts, isShort }) => {
  const mayBeFetched = isShort || scripts.inline.some(fetchesAndWrites);
  const loadsMore = (element: Element): boolean => {
    const { name, attribs } = element;
    if (name !== 'button' && !(name === 'a' && /^(?:#|javascript:.*|)$/.test(attribs['href'] ?? ''))) return false;
    const label = labelOf(element, 50) ?? '';
    if (!MORE.test(label) || /comments?$/i.test(label)) return false;
    return mayBeFetched || /^load/i.test(label) || Object.keys(attribs).some((key) => SAYS_WHERE_FROM.test(key));
  };
  return elements.some(loadsMore) ? slight('a button that loads more') : undefined;
};

export const loadsOnScroll: Sign = ({ elements, scripts }) => {
  const follows = (code: string): boolean =>
    code.length < 2 * SHORT && FOLLOWS_SCROLLING.test(code) && fetchesAndWrites(code);
  const awaitsView = (element: Element): boolean => {
    const { id = '', class: classes = '', 'hx-trigger': trigger = '' } = element.attribs;
    return /^(?:load|revealed|intersect)\b/.test(trigger) || (SENTINEL.test(`${id} ${classes}`) && isBlank(element));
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
      isTag(child) ? child.name === 'summary' || isBlank(child) : !('data' in child && child.data.trim()),
    );
  const holdsOne = (element: Element): boolean =>
    isEmptyFold(element) || element.children.some((child) => isTag(child) && isEmptyPanel(child));
  const hasJqueryTabs = isShort && scripts.inline.some((code) => code.includes('.tabs('));
  return hasJqueryTabs || elements.some(holdsOne) ? slight('a tab or a fold for scripts to fill') : undefined;
};
