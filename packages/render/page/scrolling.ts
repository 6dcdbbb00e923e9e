import type { Step } from './contract.js';
import { askPage } from './questions.ts';
import { pause, type Watcher } from './watching.ts';

/** Gives the function that scrolls on by screens until the page stirs or ends. */
export function createScroller(watcher: Watcher): (mayLoadMore: boolean, before: () => void) => Promise<Step> {
  /** The height at which each box was last scrolled to its end. */
  const ends = new Map<Element, number>();

  return async (mayLoadMore, before) => {
    const box = scrollingBoxes(watcher.roots).find((each) =>
      ends.has(each) ? mayLoadMore && ends.get(each) !== each.scrollHeight : true,
    );
    if (!box) return { kind: 'done' };
    before();
    const hasGrown = ends.delete(box);
    const { changes } = watcher;
    const hadTimers = askPage('timers');
    const isStirred = (): boolean => watcher.changes !== changes || (!hadTimers && askPage('timers'));
    // A page that fits this window would not fit a smaller one, and may wait to be told that it has been scrolled.
    if (box.scrollHeight <= box.clientHeight) box.ownerDocument.dispatchEvent(new Event('scroll', { bubbles: true }));
    const began = performance.now();
    do {
      const [top, height] = [box.scrollTop, box.scrollHeight];
      box.scrollBy({ top: box.clientHeight * 0.9, behavior: 'instant' });
      if (box.scrollTop === top || box.scrollTop + box.clientHeight >= height - 1) ends.set(box, height);
      await nextFrame();
    } while (!ends.has(box) && !isStirred() && performance.now() - began < 1000);
    return { kind: 'scrolled', hasGrown };
  };
}

/** Listeners run within a frame, and observers just after it. */
export async function nextFrame(): Promise<void> {
  // On a busy machine a frame is long in coming, and what is scrolled past without one is never seen.
  const LONGEST_MS = 2000;
  let observer: IntersectionObserver | undefined;
  const observed = new Promise((resolve) =>
    (observer = new IntersectionObserver(resolve)).observe(document.documentElement),
  );
  await Promise.race([observed, pause(LONGEST_MS)]);
  observer!.disconnect();
  await pause(5);
}

export function scrollingBoxes(roots: Set<Document | ShadowRoot>): Element[] {
  const LEAST_HEIGHT = 100;
  const isWatched = (root: Document | ShadowRoot): boolean =>
    root.querySelector('iframe[loading=lazy]') !== null ||
    askPage('scrolling', (root.ownerDocument ?? root).defaultView);
  const scrolls = (box: Element): boolean =>
    box.clientHeight >= LEAST_HEIGHT &&
    box.scrollHeight > box.clientHeight + 1 &&
    /auto|scroll/.test(getComputedStyle(box).overflowY);
  const documents = [...roots].filter((root) => 'scrollingElement' in root);
  if (!documents.some(isWatched)) return [];
  const inner = [...roots].flatMap((root) => [...root.querySelectorAll('*')].filter(scrolls));
  return [...documents.flatMap(({ scrollingElement }) => scrollingElement ?? []), ...inner];
}
