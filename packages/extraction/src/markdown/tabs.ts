import type { AnyNode, Element } from 'domhandler';
import { labelOf, visit } from '../html/nodes.ts';

/**
 * The name of each tab panel whose tab is a button, and so is left out. Without their names, the panels for "Windows"
 * and "macOS" would be two sets of steps with nothing to tell them apart.
 */
export function nameTabPanels(page: readonly AnyNode[]): Map<Element, string> {
  const names = new Map<Element, string>();
  const byId = new Map<string | undefined, Element>();
  let tabs: Element[] = [];
  let panels: Element[] = [];
  const pair = (): void => {
    for (const [index, panel] of panels.entries()) {
      const inOrder = tabs.length === panels.length ? tabs[index] : undefined;
      const tab = byId.get(panel.attribs['aria-labelledby']) ?? byId.get(panel.attribs.id) ?? inOrder;
      const name = tab?.name === 'button' && labelOf(tab);
      if (name) names.set(panel, name);
    }
    [tabs, panels] = [[], []];
  };
  visit(page, (element) => {
    const { role } = element.attribs;
    if (role === 'tabpanel') panels.push(element);
    if (role !== 'tab') return;
    if (panels.length > 0) pair();
    tabs.push(element);
    for (const id of [element.attribs.id, element.attribs['aria-controls']]) if (id) byId.set(id, element);
  });
  pair();
  return names;
}
