import type { Look } from './contract.js';
import { askPage } from './questions.ts';

/** Follows the changes of a document, its shadow trees and its frames. */
export interface Watcher {
  /** Rises with each change. */
  changes: number;
  roots: Set<Document | ShadowRoot>;
  watch(quietMs: number): Promise<Look>;
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function isUnread(name: string): boolean {
  return name === 'script' || name === 'style' || name === 'noscript' || name === 'template';
}

/** The HTML document of a frame or object that a reader can see, if it is of the page's origin. */
export function framedBy(element: Element): Document | undefined {
  const name = element.localName;
  if (name !== 'iframe' && name !== 'frame' && name !== 'object') return undefined;
  const framed = (element as HTMLIFrameElement).contentDocument;
  if (!framed?.body || !framed.contentType.includes('html')) return undefined;
  const isSpeck = element.checkVisibility() && element.clientWidth <= 1;
  return isSpeck || element.matches('[hidden], [style*="display:none"], [style*="display: none"]') ? undefined : framed;
}

export function createWatcher(): Watcher {
  const LONGEST_MS = 500;
  let changedAt = 0;
  const observer = new MutationObserver(() => {
    watcher.changes++;
    changedAt = performance.now();
  });
  const observe = (root: Node): void =>
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ['href'] });
  const watcher: Watcher = { changes: 0, roots: new Set([document]), watch };
  observe(document);
  return watcher;

  async function watch(quietMs: number): Promise<Look> {
    const began = (changedAt = performance.now());
    const leftMs = (): number => Math.min(changedAt + quietMs, began + LONGEST_MS) - performance.now();
    while (leftMs() > 0) await pause(Math.ceil(leftMs()));
    // A framework may be building the page in slices, without having touched the document yet.
    const { didTimeout } = await new Promise<IdleDeadline>((resolve) => requestIdleCallback(resolve, { timeout: 200 }));

    const { text, digest, roots } = measure();
    const unseen = [...roots].filter((root) => !watcher.roots.has(root));
    unseen.forEach(observe);
    watcher.changes += unseen.length;
    watcher.roots = roots;
    const isCalm = !didTimeout && unseen.length === 0 && performance.now() - changedAt >= quietMs;
    return { text, digest, isCalm, timers: [...roots].some(isBusy) };
  }
}

export function isBusy(root: Document | ShadowRoot): boolean {
  return 'readyState' in root && (root.readyState !== 'complete' || askPage('timers', root.defaultView));
}

export function measure(): Pick<Look, 'text' | 'digest'> & Pick<Watcher, 'roots'> {
  let [text, digest] = [0, 0];
  const add = (value: string): void => {
    for (let at = 0; at < value.length; at++) digest = (digest * 31 + value.charCodeAt(at)) | 0;
  };
  const roots = new Set<Document | ShadowRoot>([document]);
  for (const root of roots) {
    for (const work: Node[] = [root]; work.length > 0;) {
      for (let node = work.pop()!.firstChild; node; node = node.nextSibling) {
        if (node.nodeType === Node.TEXT_NODE) {
          text += node.nodeValue!.trim().length;
          add(node.nodeValue!);
        }
        if (node.nodeType !== Node.ELEMENT_NODE) continue;
        const element = node as Element;
        if (isUnread(element.localName) || element.localName === 'head') continue;
        if (element.localName === 'a') add(element.getAttribute('href') ?? '');
        const inner = element.shadowRoot ?? framedBy(element);
        if (inner) roots.add(inner);
        work.push(element);
      }
    }
  }
  return { text, digest, roots };
}
