import type { AnyNode, Element } from 'domhandler';
import { adjacent, findNear, labelOf, parentOf, visit } from '../html/nodes.ts';
import { HEADINGS } from '../html/tags.ts';

const PANEL = /(?:^|[\s_-])(?:tabs?[_-]{0,2}(?:pane|panel)|tabbed-block|tabcontent)(?:\s|$)/i;
const TAB = /(?:^|[\s_-])(?:tabs?[_-]{0,2}(?:links?|button|btn|label|title|trigger))(?:\s|$)/i;
const TAB_ROW = /(?:^|[\s_-])(?:tabs|tabs?[_-]{0,2}(?:list|nav|bar|buttons|labels|headers?)|tabbed-labels)(?:\s|$)/i;
const CUSTOM_PANEL = '-tab-panel';
const LONGEST_NAME = 80;

/**
 * Pairs a page's tabs with their panels. A row of names above all the panels would leave the steps for "Windows" and
 * "macOS" with nothing to tell them apart, so each name is written with its panel instead.
 */
export class Tabs {
  private pairs?: { names: Map<Element, string>; moved: Set<Element> };

  constructor(private readonly page: readonly AnyNode[]) {}

  nameOf(element: Element): string | undefined {
    if (!isPanel(element)) return undefined;
    const { 'aria-label': label, 'data-title': title, 'data-label': name } = element.attribs;
    return (this.pairs ??= pairTabs(this.page)).names.get(element) ?? title ?? name ?? label;
  }

  /** Whether this is a tab whose name is written with its panel. */
  isMoved(element: Element): boolean {
    return isTab(element) && (this.pairs ??= pairTabs(this.page)).moved.has(element);
  }
}

export function isPanel(element: Element): boolean {
  if (element.name !== 'div' && element.name !== 'section') return isCustomPanel(element.name);
  if (element.attribs.role === 'tabpanel' || isNamed(element, PANEL)) return true;
  // VitePress.
  const parent = parentOf(element);
  return parent?.attribs.class === 'blocks' && parentOf(parent)?.attribs.class?.includes('code-group') === true;
}

/** Such as Shoelace's `sl-tab-panel`. */
export function isCustomPanel(name: string): boolean {
  return name.length > CUSTOM_PANEL.length && name.endsWith(CUSTOM_PANEL);
}

function isTab(element: Element): boolean {
  const { name, attribs } = element;
  if (attribs.role === 'tab' || name.endsWith('-tab')) return true;
  if (name !== 'a' && name !== 'button' && name !== 'label' && name !== 'li') return false;
  if (name === 'a' && !/^(?:#|javascript:|$)/.test(attribs.href ?? '')) return false;
  if (/^(?:tab|pill)$/.test(attribs['data-toggle'] ?? attribs['data-bs-toggle'] ?? '')) return true;
  const parent = parentOf(element);
  const row = parent?.name === 'li' ? parentOf(parent) : parent;
  if (!isNamed(element, TAB) && !(row && isNamed(row, TAB_ROW))) return false;
  return name !== 'li' || findNear(element, 1, (child) => child.name === 'a' || child.name === 'button') === null;
}

function isNamed({ attribs: { class: classes } }: Element, pattern: RegExp): boolean {
  return classes !== undefined && /tab/i.test(classes) && pattern.test(classes);
}

function pairTabs(page: readonly AnyNode[]): { names: Map<Element, string>; moved: Set<Element> } {
  const names = new Map<Element, string>();
  const moved = new Set<Element>();
  const byId = new Map<string | undefined, Element>();

  /** Pairs the sets of tabs under these nodes. Those inside a panel are sets of their own. */
  function pairUnder(nodes: readonly AnyNode[]): void {
    let tabs: Element[] = [];
    let panels: Element[] = [];
    const pair = (): void => {
      for (const [index, panel] of panels.entries()) {
        const inOrder = tabs.length === panels.length ? tabs[index] : undefined;
        const tab = byId.get(panel.attribs['aria-labelledby']) ?? byId.get(panel.attribs.id) ?? inOrder;
        if (tab) name(panel, tab);
      }
      for (const panel of panels) pairUnder(panel.children);
      [tabs, panels] = [[], []];
    };
    visit(nodes, (element) => {
      if (isPanel(element)) panels.push(element);
      else if (isTab(element)) {
        if (panels.length > 0) pair();
        tabs.push(element);
        for (const id of idsOf(element)) byId.set(id, element);
      } else return true;
      return false;
    });
    pair();
  }

  function name(panel: Element, tab: Element): void {
    const label = labelOf(tab, LONGEST_NAME);
    // In an accordion, a heading already stands over its panel.
    const isHeading = (element: Element | null): boolean => element !== null && HEADINGS.has(element.name);
    const staysPut = [tab, parentOf(tab)].some(isHeading) || findNear(tab, 2, isHeading) !== null;
    if (!label || (staysPut && (adjacent(panel, 'prev') !== null || tab.name !== 'button'))) return;
    names.set(panel, label);
    moved.add(tab);
  }

  pairUnder(page);
  return { names, moved };
}

/** A tab's own id, and that of the panel which it shows. */
function idsOf(tab: Element): string[] {
  const { attribs } = findNear(tab, 1, ({ name }) => name === 'a') ?? tab;
  const targets = ['href', 'data-target', 'data-bs-target', 'data-tab'].map((name) => attribs[name]?.replace('#', ''));
  return [tab.attribs.id, tab.attribs['aria-controls'], ...targets].filter((id): id is string => !!id);
}
