import { labelActs } from './asking.ts';
import type { Tab } from './tab.ts';

/** `loads` are the times that scrolling to the end, or a press on "more", has made the page longer. */
export const BOUNDS = { loads: 100, presses: 300 };
const MAX_MENUS = 1000;

/** What exploring needs of the page's time in the browser. */
export interface Expedition {
  tab: Tab;
  /** The labels of the menus that have been opened on the site's other pages. */
  menus: Set<string>;
  /** Called before anything is done to the page. */
  beforeAction(): void;
  settle(): Promise<unknown>;
  isOvertime(): boolean;
}

export interface Explored {
  presses: number;
  /** The bound that was reached while the page had more to show. */
  bound: 'none' | 'time' | keyof typeof BOUNDS;
}

/** Scrolls until nothing new comes, presses "more", and opens folds and tabs. */
export async function explore(expedition: Expedition, bounds = BOUNDS): Promise<Explored> {
  const { tab, menus } = expedition;
  let [loads, presses] = [0, 0];
  let bound: Explored['bound'] = 'none';
  for (;;) {
    expedition.beforeAction();
    const step = await tab.call('next', bound === 'none');
    if (step.kind === 'done') return { presses, bound };
    // Menus come last, and hold none of the page's text.
    if (expedition.isOvertime()) return { presses, bound: step.kind === 'menu' ? bound : 'time' };

    const isLoad = step.kind === 'more' || (step.kind === 'scrolled' && step.hasGrown);
    if ('label' in step) {
      if (labelActs(step.label, step.isTitle) || (step.kind === 'menu' && menus.has(step.label))) continue;
      if (presses >= bounds.presses) return { presses, bound: step.kind === 'menu' ? bound : 'presses' };
    }
    if (isLoad && ++loads > bounds.loads) {
      bound = 'loads';
      continue;
    }
    if ('label' in step) {
      if (step.kind === 'menu' && menus.size < MAX_MENUS) menus.add(step.label);
      presses++;
      await tab.call('press');
    }
    await expedition.settle();
  }
}
