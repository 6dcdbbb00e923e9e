// Code that runs in the page. It is kept as text, since a bundler would rewrite functions to call helpers of its own.

/** A longer timer is a toast or a carousel rather than the page's content. */
const LONGEST_AWAITED_TIMER_MS = 2000;

/**
 * Runs before the page's scripts, in their world. It notes their short timers, and tells the probe of them by
 * cancelling its event. It also mutes the console, all of which would be sent to the worker.
 */
export const PREPARE = `(() => {
  for (const name of Object.keys(console)) {
    if (typeof console[name] === 'function' && name !== 'createTask' && name !== 'context') console[name] = () => {};
  }
  const { setTimeout: set, clearTimeout: clear } = window;
  const pending = new Set();
  window.setTimeout = (handler, ms, ...rest) => {
    if (typeof handler !== 'function' || ms > ${LONGEST_AWAITED_TIMER_MS}) return set(handler, ms, ...rest);
    const id = set(() => { pending.delete(id); handler.apply(window, rest); }, ms);
    pending.add(id);
    return id;
  };
  window.clearTimeout = (id) => { pending.delete(id); clear(id); };
  addEventListener('gleaner:timers', (event) => { if (pending.size > 0) event.preventDefault(); });
})()`;

/** Gives a `Look`. */
export const PROBE = `(() => {
  let text = 0, digest = 0;
  const add = (value) => { for (let i = 0; i < value.length; i++) digest = (digest * 31 + value.charCodeAt(i)) | 0; };
  const unread = new Set(['script', 'style', 'noscript', 'template', 'head']);
  const filter = (node) => (unread.has(node.localName) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT);
  for (const roots = [document]; roots.length > 0; ) {
    const walker = new Document().createTreeWalker(roots.pop(), NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, filter);
    for (let node; (node = walker.nextNode()); ) {
      if (node.nodeType === Node.TEXT_NODE) { text += node.data.trim().length; add(node.data); }
      else if (node.localName === 'a') add(node.getAttribute('href') ?? '');
      else if (node.shadowRoot) roots.push(node.shadowRoot);
    }
  }
  const timers = document.readyState !== 'complete' || !window.dispatchEvent(new Event('gleaner:timers', { cancelable: true }));
  return { text, digest, timers };
})()`;

/**
 * Gives the HTML of what a reader sees, or null if it is too long: open shadow trees stand in for their hosts'
 * children, slots for what is assigned to them, and `noscript` is left out.
 */
export const snapshot = (maxLength: number): string => `(() => {
  if (!document.documentElement) return '';
  const inert = document.implementation.createHTMLDocument('');
  const root = inert.importNode(document.documentElement);
  for (const work = [[document.documentElement, root]]; work.length > 0; ) {
    const [source, target] = work.pop();
    const children = [...(source.shadowRoot ?? source).childNodes].reverse();
    for (let child; (child = children.pop()); ) {
      if (child instanceof HTMLSlotElement) {
        const assigned = child.assignedNodes();
        for (const node of (assigned.length > 0 ? assigned : [...child.childNodes]).reverse()) children.push(node);
      } else if (child.localName !== 'noscript' && child.nodeType !== Node.COMMENT_NODE) {
        const copy = target.appendChild(inert.importNode(child));
        if (child.nodeType === Node.ELEMENT_NODE) work.push([child, copy]);
      }
    }
  }
  // A router may have moved the address that relative links start from.
  if (/^https?:/.test(document.baseURI)) {
    const base = inert.createElement('base');
    base.setAttribute('href', document.baseURI);
    (root.querySelector('head') ?? root).prepend(base);
  }
  const html = '<!doctype html>' + root.outerHTML;
  return html.length > ${maxLength} ? null : html;
})()`;
