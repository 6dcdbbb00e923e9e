import { unhide } from './carry.ts';
import type { Copy } from './copy.ts';
import { controlLabel } from './labels.ts';

/** Gives each open panel its tab's name, since the next tab may put other text into the same element. */
export function nameOpenPanels({ twins }: Copy, roots: Iterable<ParentNode>): void {
  for (const root of roots) {
    for (const tab of root.querySelectorAll('[role=tab][aria-selected=true]')) {
      const panel = panelOf(tab);
      if (panel) twins.get(panel)?.setAttribute('data-title', controlLabel(tab));
    }
  }
}

export function panelOf(tab: Element): Element | undefined {
  const named = (tab.getRootNode() as Document).getElementById(tab.getAttribute('aria-controls') ?? '');
  if (named) return named;
  const isNext = (panel: Element): boolean =>
    tab.compareDocumentPosition(panel) === Node.DOCUMENT_POSITION_FOLLOWING && panel.checkVisibility();
  for (let box = tab.parentElement; box; box = box.parentElement) {
    const panel = [...box.querySelectorAll('[role=tabpanel]')].find(isNext);
    if (panel) return panel;
  }
  return undefined;
}

/** A presentation holds all its slides and hides all but one, whose text it repeats for screen readers. */
export function showSlides({ root }: Copy): void {
  for (const slide of root.querySelectorAll('.reveal .slides section, [aria-roledescription=slide]')) unhide(slide);
  root.querySelector('.reveal .aria-status')?.remove();
}
