// What a control is for, as far as its markup and its label show.
import type { ControlKind } from './contract.js';
import { asksForMore, controlLabel } from './labels.ts';
import { turnsPage } from './pagers.ts';

export function purposeOf(element: HTMLElement): ControlKind | undefined {
  const isButton = element.matches('button, a, input, [role=button], [onclick]');
  const hasButton = (): boolean => element.querySelector('button, a, summary, [role=button], [role=tab]') !== null;
  const looksPressable = (): boolean => isButton || (!hasButton() && isPointedAt(element));
  if (element.matches('[role=tab]')) return 'tab';
  if (element.localName === 'summary') return 'fold';
  if (element.childElementCount < 5 && asksForMore(controlLabel(element)) && looksPressable()) return 'more';
  if (element.matches('button, a, li') && turnsPage(element)) return 'more';
  if (isSideMenuItem(element)) return 'menu';
  if (element.matches('[aria-expanded]')) return 'fold';
  const tabs =
    '[data-tab], .tab, .tablinks, .tab-link, .tab-button, .tab-btn, :is(.tabs, .tab-list, .tab-bar) > *, .tabs > li > *';
  if (element.matches(tabs)) return looksPressable() ? 'tab' : undefined;
  if (element.localName === 'button' && isInTabRow(element)) return 'tab';
  // An app may go to its pages by buttons, and not by links.
  if (element.matches('nav button, [role=link]') && /\p{L}/u.test(element.textContent ?? '')) return 'menu';
  if (element.localName === 'button' && looksLikeFold(element)) return 'fold';
  if (isPressableHeading(element)) return 'fold';
  const folds = '[class*=accordion i], [class*=collaps i]:not(.navbar-collapse), [class*=faq i]';
  const headsFold =
    element.matches(folds) || (isButton && element.matches(`:is(h2, h3, h4, h5, dt, ${folds}) > :first-child`));
  return headsFold && /\p{L}/u.test(element.textContent ?? '') && looksPressable() ? 'fold' : undefined;
}

/** The cursor is inherited, so only the outermost element that has it counts. */
export function isPointedAt(element: HTMLElement): boolean {
  const hasPointer = (box: Element | null): boolean => box !== null && getComputedStyle(box).cursor === 'pointer';
  return element.onclick !== null || (hasPointer(element) && !hasPointer(element.parentElement));
}

export function isMarkedActive(element: Element): boolean {
  return element.matches('.active, .is-active, .selected, .is-selected, .current, [data-state=active]');
}

/** A row of nothing but buttons, of which just one is marked as the one in use. */
export function isInTabRow(button: Element): boolean {
  const LONGEST_ROW = 20;
  const row = button.parentElement;
  if (!row || row.childElementCount < 2 || row.childElementCount > LONGEST_ROW) return false;
  // A page's text in another language or theme is no more of that page.
  if (/lang|locale|theme|currenc|sort|size|colou?r/i.test(`${row.id} ${row.getAttribute('class')}`)) return false;
  const buttons = [...row.children];
  if (!buttons.every(({ localName }) => localName === 'button')) return false;
  return buttons.filter(isMarkedActive).length === 1 || isStyledAsTabs(row, buttons);
}

/** With utility classes, the tab in use is the one whose classes differ, in a row that is underlined or named for tabs. */
export function isStyledAsTabs(row: Element, buttons: Element[]): boolean {
  const looks = buttons.map(({ className }) => className);
  const hasOddOne = new Set(looks).size === 2 && looks.some((look) => looks.indexOf(look) === looks.lastIndexOf(look));
  return hasOddOne && /\bborder-b\b|\btabs?\b/i.test(`${row.id} ${row.className} ${looks.join(' ')}`);
}

/** A heading with an id is pressed for its address, and one that is part of another control is pressed with that. */
export function isPressableHeading(element: HTMLElement): boolean {
  const control = 'a, button, summary, label, [role=button], [role=tab], [aria-expanded]';
  if (!element.matches(':is(h2, h3, h4, h5, dt):not([id])')) return false;
  return !element.closest(control) && !element.querySelector(control) && getComputedStyle(element).cursor === 'pointer';
}

/** An entry of a side bar that is no link. A menu that drops down from a button holds commands instead. */
export function isSideMenuItem(element: Element): boolean {
  return element.matches(':is(nav, aside) [role=menuitem]') && !element.querySelector('a[href]');
}

/** One of a column of buttons with different labels, each alone in its box, that is a question or has an arrow. */
export function looksLikeFold(button: Element): boolean {
  const box = button.parentElement!;
  const label = controlLabel(button);
  const hasMark = /\?\W*$|^[+▶▸►]|[+▼▾⌄]$/.test(label) || button.lastElementChild?.localName === 'svg';
  const isLike = (other: Element | null | undefined): boolean =>
    other?.localName === 'button' && other.className === button.className && controlLabel(other) !== label;
  const hasLike = [box.previousElementSibling, box.nextElementSibling].some((next) => isLike(next?.firstElementChild));
  return box.childElementCount === 1 && hasMark && hasLike;
}
