import { type Copy, textsIn } from './copy.ts';
import { isPassing } from './labels.ts';

/**
 * Moves what the page has stopped showing from its older copy into the newer, at the place where it stood: the panel of
 * the last tab, a section that closed when the next one opened, the rows of a list that keeps only those in view.
 */
export function carryOver(older: Copy, newer: Copy): void {
  const { lost, kept } = compareTexts(older.root, newer.root);
  const work: [Element, Element][] = [[older.root, newer.root]];
  while (work.length > 0) {
    const [from, into] = work.pop()!;
    keepUnfolded(from, into);
    placeChildren(from, into, into.firstChild);
  }

  /** Gives the node before which whatever follows belongs. */
  function placeChildren(from: Element, into: Element, start: ChildNode | null): ChildNode | null {
    let cursor = start;
    for (const child of Array.from(from.childNodes)) {
      const twin = newer.twins.get(older.sources.get(child)!);
      const isGone = !kept.has(child) && !(twin && wrapsRows(child as Element));
      if (lost.has(child) && (isGone || isClosedPanel(child, into))) into.insertBefore(child, cursor);
      else if (twin) {
        work.push([child as Element, twin]);
        if (twin.parentNode === into) cursor = twin.nextSibling;
      } else if (child.nodeType === Node.ELEMENT_NODE) cursor = placeRebuilt(child as Element, into, cursor);
      else if (cursor?.nodeValue === child.nodeValue) cursor = cursor.nextSibling;
    }
    return cursor;
  }

  /** The page has thrown the element away, and may have built its like in its place. */
  function placeRebuilt(element: Element, into: Element, cursor: ChildNode | null): ChildNode | null {
    const next = (cursor?.nodeType === Node.TEXT_NODE ? (cursor as Text).nextElementSibling : cursor) as Element | null;
    const isAlike = next?.localName === element.localName && !older.twins.has(newer.sources.get(next)!);
    if (!isAlike) return lost.has(element) ? placeChildren(element, into, cursor) : cursor;
    work.push([element, next]);
    return next.nextSibling;
  }
}

/** A grid may keep its header apart, in a table of its own. The rows of all its pages still belong in one table. */
export function wrapsRows(element: Element): boolean {
  const table = element.matches('table') ? element : element.querySelector('table');
  return table !== null && !table.querySelector('thead') && table.textContent!.trim() === element.textContent!.trim();
}

/** The panel of a tab that is no longer open is kept whole, though the open one may repeat some of it. */
export function isClosedPanel(node: Node, newParent: Element): boolean {
  const nameOf = (each: Node): string | null => (each as Partial<Element>).getAttribute?.('data-title') ?? null;
  return nameOf(node) !== null && [...newParent.children].every((panel) => nameOf(panel) !== nameOf(node));
}

/** The older nodes that hold text which is gone, and those that hold text which is still there. */
export function compareTexts(older: Element, newer: Element): { lost: Set<Node>; kept: Set<Node> } {
  const LABEL_LENGTH = 40;
  const bodyTexts = (root: Element): Text[] => textsIn(root.querySelector('body') ?? root);
  const withoutNumbers = (text: string): string => text.replace(/\d+/g, '');
  const before = bodyTexts(older).map((node) => ({ node, text: node.data.trim() }));
  const now = new Set(bodyTexts(newer).map(({ data }) => data.trim()));
  const patternsNow = countOf([...now].map(withoutNumbers));
  const patternsBefore = countOf(before.map(({ text }) => withoutNumbers(text)));
  const counts = countOf(before.map(({ text }) => text));

  const isCounter = (text: string): boolean =>
    text.length < LABEL_LENGTH &&
    [patternsBefore, patternsNow].every((patterns) => patterns.get(withoutNumbers(text)) === 1);
  const isTeaser = (text: string): boolean => {
    const opening = /^(.{20,}?)\s*(?:…|\.\.\.)$/s.exec(text)?.[1];
    return opening !== undefined && [...now].some((whole) => whole.startsWith(opening));
  };

  const [lost, kept] = [new Set<Node>(), new Set<Node>()];
  for (const { node, text } of before) {
    // What every row says, such as "Reply", goes wherever its row does.
    if (now.has(text) && counts.get(text) === 1) addWithAncestors(kept, node);
    if (!now.has(text) && !isPassing(node) && !isCounter(text) && !isTeaser(text)) addWithAncestors(lost, node);
  }
  return { lost, kept: kept.add(older.querySelector('body') ?? older) };
}

export function countOf(texts: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

export function addWithAncestors(nodes: Set<Node>, leaf: Node): void {
  for (let node: Node | null = leaf; node && !nodes.has(node); node = node.parentNode) nodes.add(node);
}

/** What has been seen open stays so, though the page has hidden it again. */
export function keepUnfolded(older: Element, newer: Element): void {
  if (isHiddenByMarkup(newer) && !isHiddenByMarkup(older) && !textsIn(newer).every(isPassing)) unhide(newer);
}

export function isHiddenByMarkup(element: Element): boolean {
  return (
    element.matches('[hidden], .hidden, .d-none') ||
    /display:\s*none|visibility:\s*hidden/.test(element.getAttribute('style') ?? '')
  );
}

export function unhide(element: Element): void {
  for (const name of ['hidden', 'style', 'aria-hidden']) element.removeAttribute(name);
  if (element.hasAttribute('class')) element.classList.remove('hidden', 'd-none');
}
