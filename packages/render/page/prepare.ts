// Runs in the page's own world.
import { offerEnding } from './ending.ts';
import { answer } from './questions.ts';

export function prepare(): void {
  offerEnding();
  noteTimers();
  noteListeners();
  offerHeldApi();
  const attachShadow = Reflect.get(Element.prototype, 'attachShadow');
  Element.prototype.attachShadow = function (init) {
    return attachShadow.call(this, { ...init, mode: 'open' });
  };
  // Behind this page is the last one that the tab showed.
  History.prototype.back = History.prototype.go = () => {};
  if ('ServiceWorkerContainer' in window) ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
}

export function noteTimers(): void {
  // A longer timer is a toast or a carousel rather than the page's content.
  const LONGEST_MS = 2000;
  // Unless the page has shown nothing else.
  const LATEST_MS = 6000;
  // A request that a timer has made takes a moment to reach the worker.
  const AFTERMATH_MS = 40;
  const [set, clear] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const now = performance.now.bind(performance);
  const pending = new Set<number | undefined>();
  const late = new Set<number | undefined>();
  let firedAt = -Infinity;
  window.setTimeout = (handler, ms = 0, ...rest: unknown[]) => {
    if (typeof handler !== 'function' || ms > LATEST_MS) return set(handler, ms, ...rest);
    const timers = ms > LONGEST_MS ? late : pending;
    const id = set(() => {
      timers.delete(id);
      firedAt = now();
      handler.apply(window, rest);
    }, ms);
    timers.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => {
    pending.delete(id);
    late.delete(id);
    clear(id);
  };
  answer('lateTimers', () => late.size > 0);
  answer('timers', () => pending.size > 0 || now() - firedAt < AFTERMATH_MS);
}

/** Scrolling costs a frame for each screen, so it is spared a page that could not notice it. */
export function noteListeners(): void {
  let [watchesScrolling, hasRouter] = [false, false];
  const listen = Reflect.get(EventTarget.prototype, 'addEventListener');
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
    if (type === 'popstate' || type === 'hashchange') hasRouter = true;
    // React captures every kind of event at its root, whether or not anything wants it.
    const isDelegated = options === true && this instanceof Element;
    if ((type === 'scroll' || type === 'scrollend') && !isDelegated) watchesScrolling = true;
    listen.call(this ?? window, type, listener, options);
  };
  const observe = Reflect.get(IntersectionObserver.prototype, 'observe');
  IntersectionObserver.prototype.observe = function (target) {
    watchesScrolling = true;
    observe.call(this, target);
  };
  // An interval may look at the position.
  const repeat = setInterval.bind(window);
  window.setInterval = (...parameters) => {
    watchesScrolling = true;
    return repeat(...parameters);
  };
  const hasHandler = (): boolean =>
    [window, document, ...document.querySelectorAll<HTMLElement>('body *')].some(({ onscroll }) => onscroll);
  answer('scrolling', () => watchesScrolling || hasHandler());
  answer('router', () => hasRouter || Boolean(window.onhashchange ?? window.onpopstate));
}

/** React's record of a component. */
interface Fiber {
  return: Fiber | null;
  memoizedProps?: {
    specSelectors?: { specJson(): unknown };
    store?: { spec?: { parser?: { spec: unknown } } };
  };
}

/** Swagger UI and Redoc may be handed their document by a script, so that no request shows it. Their components have it. */
export function offerHeldApi(): void {
  const heldBy = (props: Fiber['memoizedProps']): unknown =>
    props?.specSelectors?.specJson() ?? props?.store?.spec?.parser?.spec;
  addEventListener('gleaner:api', () => {
    let held = heldBy((window as { ui?: Fiber['memoizedProps'] }).ui);
    const drawn = Object.entries(document.querySelector('.swagger-ui .info, .redoc-wrap') ?? {});
    let fiber = drawn.find(([key]) => /^__react(?:Fiber|InternalInstance)/.test(key))?.[1] as Fiber | null | undefined;
    for (; fiber && !held; fiber = fiber.return) held = heldBy(fiber.memoizedProps);
    if (held) dispatchEvent(new CustomEvent('gleaner:held', { detail: JSON.stringify(held) }));
  });
}
