// Runs in the page's own world. Loading an empty page to end this one would cost nearly as much as the next page does.
import { answer } from './questions.ts';

/** The answer to `end` is whether the page has been stopped and its storage cleared, but for its cookies. */
export function offerEnding(): void {
  const storages = new Set<Storage>();
  let reachesFurther = false;
  let hasEnded = false;
  for (const name of ['localStorage', 'sessionStorage'])
    noteUse(window, name, (storage) => storages.add(storage as Storage));
  // What these do goes on outside the page's own thread.
  for (const name of ['indexedDB', 'caches', 'cookieStore', 'Worker', 'SharedWorker'])
    noteUse(window, name, () => (reachesFurther = true));
  for (const name of ['storage', 'storageBuckets', 'locks'])
    noteUse(Navigator.prototype, name, () => (reachesFurther = true));
  addEventListener('gleaner:framed', () => (reachesFurther = true));
  if (window !== top && frameElement) top!.dispatchEvent(new Event('gleaner:framed'));

  for (const type of ['beforeunload', 'pageswap', 'pagehide', 'visibilitychange', 'unload'])
    addEventListener(type, (event) => hasEnded && event.stopImmediatePropagation(), true);
  const stopScripts = scriptStopper();
  answer('end', () => {
    if (reachesFurther) return false;
    hasEnded = true;
    document.documentElement?.remove();
    stopScripts();
    for (const storage of storages) storage.clear();
    window.name = '';
    Storage.prototype.setItem = () => {};
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'name'])
      Object.defineProperty(window, name, { get: () => ({}), set() {} });
    Object.defineProperty(Document.prototype, 'cookie', { get: () => '', set() {} });
    return true;
  });
}

export function noteUse(holder: object, name: string, onUse: (value: unknown) => void): void {
  const original = Object.getOwnPropertyDescriptor(holder, name);
  if (!original) return;
  Object.defineProperty(holder, name, {
    configurable: true,
    enumerable: original.enumerable ?? false,
    get(this: object) {
      const value: unknown = original.get ? original.get.call(this) : original.value;
      onUse(value);
      return value;
    },
    set(value) {
      Object.defineProperty(holder, name, { value, writable: true });
    },
  });
}

/** Ids are given out in order, so the next one says which there are. */
export function scriptStopper(): () => void {
  const schedulers: [(run: () => void) => number, (id: number) => void][] = [
    [setTimeout.bind(window), clearTimeout.bind(window)],
    [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)],
  ];
  return () => {
    for (const [schedule, cancel] of schedulers) for (let id = schedule(() => {}); id > 0; id--) cancel(id);
    window.setTimeout = window.setInterval = window.requestAnimationFrame = window.requestIdleCallback = () => 0;
    MessagePort.prototype.postMessage = window.postMessage = () => {};
    window.fetch = () => new Promise(() => {});
  };
}
