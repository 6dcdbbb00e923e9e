import { carryOver, compareTexts, isHiddenByMarkup, unhide } from './carry.ts';
import type { Step } from './contract.js';
import { type Control, findControls, pressControl } from './controls.ts';
import { type Copy, copyPage, textsIn } from './copy.ts';
import { isPassing } from './labels.ts';
import { nameOpenPanels, showSlides } from './panels.ts';
import { isInTabRow } from './purposes.ts';
import { createScroller } from './scrolling.ts';
import type { Watcher } from './watching.ts';

export interface Explorer {
  next(mayLoadMore: boolean): Promise<Step>;
  press(): void;
  /** All that the page has shown, and the links that are not in it. */
  finish(): { copy: Copy; links: string[] };
}

/** Scrolls one page and opens its folds, and keeps all that it shows on the way. */
export function createExplorer(watcher: Watcher): Explorer {
  const scrollOn = createScroller(watcher);
  const tried = new Set<string>();
  const filledPanels = new Set<Element>();
  const links = new Set<string>();
  let seen: Copy | undefined;
  let seenAt = -1;
  /** Once a menu is opened or another page is shown, the text is no longer followed. */
  let isTextClosed = false;
  let offered: Control | undefined;
  let pressed: { control: Control; address: string; textLength: number } | undefined;
  let wayBack: string | undefined;
  return { next, press, finish };

  async function next(mayLoadMore: boolean): Promise<Step> {
    if (reviewPress() === 'wentBack') return { kind: 'wentBack' };
    if (!isTextClosed) {
      const step = await scrollOn(mayLoadMore, remember);
      if (step.kind !== 'done') return step;
    }
    const controls = findControls(watcher.roots);
    for (const { filled, isOpen, key, kind } of controls) {
      if (filled) filledPanels.add(filled);
      if (isOpen && kind !== 'more') tried.add(key);
    }
    offered = controls.find(
      ({ key, kind, filled, isOpen }) =>
        !tried.has(key) && !filled && !isOpen && (mayLoadMore || kind !== 'more') && (!isTextClosed || kind === 'menu'),
    );
    if (!offered) return { kind: 'done' };
    tried.add(offered.key);
    const { kind, label, element } = offered;
    const isTab = kind === 'tab' && (element.matches('[role=tab]') || !isInTabRow(element));
    const isTitle = isTab || /\?\W*$/.test(label) || element.closest('h2, h3, h4, h5, dt, summary') !== null;
    return { kind, label, isTitle };
  }

  function press(): void {
    const control = offered!;
    remember();
    isTextClosed ||= control.kind === 'menu';
    pressed = { control, address: location.href, textLength: control.kind === 'more' ? textLengthOf(seen!) : 0 };
    seenAt = -1;
    pressControl(control.element);
  }

  /** A button may lead to another page of the app, whose text is not this page's. */
  function reviewPress(): 'stayed' | 'wentBack' {
    if (wayBack !== undefined && routeOf(location.href) !== wayBack) isTextClosed = true;
    wayBack = undefined;
    if (!pressed) return 'stayed';
    const { control, address, textLength } = pressed;
    pressed = undefined;
    if (hasLeft(control, address)) {
      links.add(location.href);
      wayBack = routeOf(address);
      history.back();
      return 'wentBack';
    }
    remember();
    if (control.kind === 'more' && textLengthOf(seen!) > textLength) tried.delete(control.key);
    return 'stayed';
  }

  /** A list that grows may move the address on, and a tab may put its name in the query. */
  function hasLeft({ kind }: Control, address: string): boolean {
    if (routeOf(location.href) === routeOf(address)) return false;
    if (kind === 'tab') return routeOf(location.href).split('?')[0] !== routeOf(address).split('?')[0];
    return compareTexts(seen!.root, copyPage().root).lost.size > 0;
  }

  function remember(): void {
    if (seenAt === watcher.changes) return;
    seenAt = watcher.changes;
    if (isTextClosed) return noteLinks();
    const copy = copyPage();
    nameOpenPanels(copy, watcher.roots);
    if (seen) carryOver(seen, copy);
    seen = copy;
  }

  function noteLinks(): void {
    for (const root of watcher.roots) for (const { href } of root.querySelectorAll('a')) links.add(href);
  }

  function finish(): ReturnType<Explorer['finish']> {
    if (
      (pressed && hasLeft(pressed.control, pressed.address)) ||
      (wayBack ?? routeOf(location.href)) !== routeOf(location.href)
    )
      isTextClosed = true;
    seenAt = -1;
    remember();
    const copy = seen!;
    for (const panel of filledPanels) {
      const twin = copy.twins.get(panel);
      if (twin && isHiddenByMarkup(twin)) unhide(twin);
    }
    showSlides(copy);
    return { copy, links: [...links, ...copy.frames].filter((link) => typeof link === 'string') };
  }
}

/** A button that changes its label has loaded nothing. */
export function textLengthOf({ root }: Copy): number {
  return textsIn(root).reduce((sum, text) => sum + (isPassing(text) ? 0 : text.length), 0);
}

/** The address without a plain anchor. */
export function routeOf(address: string): string {
  return address.replace(/#(?!!?\/)[^#]*$/, '');
}
