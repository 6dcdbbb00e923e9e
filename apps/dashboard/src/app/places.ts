import { useLayoutEffect, useRef } from 'preact/hooks';

/** Where the user was on leaving a step of the history. */
interface Place {
  top: number;
  /** A selector of the control that was used last. */
  control: string | undefined;
}

/** How long a view has to load what the place refers to. */
const PATIENCE_MS = 10_000;
const INTERRUPTIONS = ['keydown', 'pointerdown', 'wheel'];

const places = new Map<string, Place>();

function selectorOf(target: EventTarget | null): string | undefined {
  const control = (target as Element).closest?.('main :is(a[href]:not([tabindex]), [id]:not([role=treeitem]))');
  if (!control) return undefined;
  return control.id ? `#${CSS.escape(control.id)}` : `main a[href="${CSS.escape(control.getAttribute('href')!)}"]`;
}

/** Goes to a place as soon as the view has drawn it, unless the user moves first. */
function returnTo({ top, control }: Place, stop: AbortController): void {
  for (const type of INTERRUPTIONS) addEventListener(type, () => stop.abort(), { signal: stop.signal });
  const until = performance.now() + PATIENCE_MS;
  const attempt = (): void => {
    if (stop.signal.aborted) return;
    const element = document.querySelector<HTMLElement>(control ?? 'main');
    element?.focus({ preventScroll: true });
    scrollTo(0, top);
    if ((!element || Math.abs(scrollY - top) > 1) && performance.now() < until) requestAnimationFrame(attempt);
  };
  attempt();
}

/** Back and Forward return to the scroll and the focus that were left. A new view starts at its top. */
export function useKeptPlace(visit: string, view: string): void {
  const shown = useRef({ visit, view });
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const stop = new AbortController();
    const place = places.get(visit);
    if (place) returnTo(place, stop);
    else if (shown.current.view !== view) returnTo({ top: 0, control: undefined }, stop);
    shown.current = { visit, view };

    // Safari gives a link no focus when it is clicked.
    let control = place?.control;
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['focusin', 'click'])
      addEventListener(type, ({ target }) => (control = selectorOf(target)), { signal, capture: true });
    // This comes before the old view is taken down.
    addEventListener('popstate', () => places.set(visit, { top: scrollY, control }), { signal });
    return () => {
      stop.abort();
      listening.abort();
    };
  }, [visit]);
}
