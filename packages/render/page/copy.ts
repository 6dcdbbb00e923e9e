import { framedBy, isUnread } from './watching.ts';

/** What a reader sees, in a document that runs and loads nothing. */
export interface Copy {
  root: Element;
  /** The copy of each element of the page. */
  twins: Map<Node, Element>;
  /** The element of the page that each copy was made from. */
  sources: Map<Node, Node>;
  /** The addresses of the frames that it holds. */
  frames: string[];
}

/** Shadow trees stand in for their hosts' children, slots for what is assigned to them, and frames' bodies for frames. */
export function copyPage(): Copy {
  const inert = document.implementation.createHTMLDocument('');
  const source = document.documentElement ?? inert.documentElement;
  const copy: Copy = { root: inert.importNode(source), twins: new Map(), sources: new Map(), frames: [] };
  for (const work: [Element, Element][] = [[source, copy.root]]; work.length > 0;) {
    const [parent, target] = work.pop()!;
    for (const node of shownChildren(parent)) {
      if (node.nodeType === Node.TEXT_NODE) target.append(node.nodeValue!);
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      const element = node as Element;
      const name = element.localName;
      if (name === 'noscript' || name === 'noframes') continue;
      const framed = framedBy(element);
      const isBody = name === 'frameset' && parent === source;
      const isBox = framed || name === 'frameset';
      const twin = isBox ? inert.createElement(isBody ? 'body' : 'div') : inert.importNode(element);
      if (element.ownerDocument !== document) resolveAddresses(twin, element.baseURI);
      if (framed) copy.frames.push(framed.URL);
      target.append(twin);
      copy.twins.set(element, twin);
      copy.sources.set(twin, element);
      work.push([framed?.body ?? element, twin]);
    }
  }
  return copy;
}

export function shownChildren(parent: Element): Node[] {
  const children: Node[] = [];
  const add = (node: Node): void => {
    if (node.nodeName !== 'SLOT') return void children.push(node);
    const assigned = (node as HTMLSlotElement).assignedNodes();
    (assigned.length > 0 ? assigned : [...node.childNodes]).forEach(add);
  };
  for (let node = (parent.shadowRoot ?? parent).firstChild; node; node = node.nextSibling) add(node);
  return children;
}

export function resolveAddresses(element: Element, base: string): void {
  for (const name of ['href', 'src', 'data']) {
    const address = element.getAttribute(name);
    if (address && URL.canParse(address, base)) element.setAttribute(name, new URL(address, base).href);
  }
}

/** The text nodes that are not blank, in order. */
export function textsIn(root: Node): Text[] {
  const texts: Text[] = [];
  const walker = root.ownerDocument!.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (node.nodeValue!.trim() && !isUnread(node.parentElement!.localName)) texts.push(node as Text);
  }
  return texts;
}

export function linesOf(root: Element): string {
  const values = [...root.querySelectorAll('a[href], link[rel=canonical], meta[content]')].map(
    (element) => element.getAttribute('href') ?? element.getAttribute('content'),
  );
  const data = [...root.querySelectorAll('script[type="application/ld+json"]')].map((script) => script.textContent);
  return [...textsIn(root).map((text) => text.data.trim()), ...values, ...data].join('\n');
}

export function serialize(root: Element): string {
  // A router may have moved the address that relative links start from.
  if (/^https?:/.test(document.baseURI)) {
    const base = root.ownerDocument.createElement('base');
    base.setAttribute('href', document.baseURI);
    (root.querySelector('head') ?? root).prepend(base);
  }
  return `<!doctype html>${root.outerHTML}`;
}
