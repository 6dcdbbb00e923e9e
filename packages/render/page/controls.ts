import type { ControlKind } from './contract.js';
import { asksForMore, controlLabel } from './labels.ts';

export interface Control {
  element: HTMLElement;
  kind: ControlKind;
  label: string;
  /** The same for the control that a page builds anew in its place. */
  key: string;
  isOpen: boolean;
  /** What it shows, if that is in the page already and needs no press. */
  filled: Element | undefined;
}

/** The controls that show more of a page, in the order in which to press them: what a tab shows comes before the next tab. */
export function findControls(roots: Iterable<ParentNode>): Control[] {
  const CANDIDATES = `button, summary, input[type=button], a:not([href]), a[href=""], a[href^="#"], a[href^="javascript:"],
    [role=button], [role=link], [role=tab], [aria-expanded], [onclick], [tabindex], [data-tab], [class*=more i], [id*=more i],
    [class*=accordion i], [class*=collaps i], [class*=faq i], [class~=tab], [class~=tabs] > li`;
  const controls: Control[] = [];
  const counts = new Map<string, number>();
  for (const root of roots) {
    for (const element of root.querySelectorAll<HTMLElement>(CANDIDATES)) {
      const kind = kindOfControl(element);
      if (!kind) continue;
      const label = controlLabel(element);
      const panel = element.closest('[role=tabpanel]');
      const name = `${kind} ${panel?.getAttribute('aria-labelledby') ?? panel?.id} ${label}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      const isOpen = showsItsPart(element, kind);
      const filled = isOpen ? undefined : filledPanelOf(element);
      controls.push({ element, kind, label, key: `${counts.get(name)} ${name}`, isOpen, filled });
    }
  }
  const rank = ({ kind, element }: Control): number =>
    ['more', 'fold', 'tab', 'menu'].indexOf(kind) - (kind === 'tab' && element.closest('[role=tabpanel]') ? 0.5 : 0);
  return controls.sort((a, b) => rank(a) - rank(b));
}

export function kindOfControl(element: HTMLElement): ControlKind | undefined {
  const kind = purposeOf(element);
  if (!kind || !mayPress(element)) return undefined;
  const margin = element.closest('nav, aside, header, footer, [role=navigation], [role=banner], [class*=sidebar i]');
  const isInMargin = margin && !margin.querySelector('main, article') && !margin.closest('main, article');
  if (kind === 'more' && turnsPage(element)) return kind;
  return isInMargin && (kind !== 'tab' || margin.localName !== 'nav') ? 'menu' : kind;
}

export function purposeOf(element: HTMLElement): ControlKind | undefined {
  const isButton = element.matches('button, a, input, [role=button], [onclick]');
  const hasButton = (): boolean => element.querySelector('button, a, summary, [role=button], [role=tab]') !== null;
  const looksPressable = (): boolean => isButton || (!hasButton() && isPointedAt(element));
  if (element.matches('[role=tab]')) return 'tab';
  if (element.localName === 'summary') return 'fold';
  if (element.childElementCount < 5 && asksForMore(controlLabel(element)) && looksPressable()) return 'more';
  if (element.matches('button, a, li[title]') && turnsPage(element)) return 'more';
  if (element.matches('[aria-expanded]')) return 'fold';
  const tabs =
    '[data-tab], .tab, .tablinks, .tab-link, .tab-button, .tab-btn, :is(.tabs, .tab-list, .tab-bar) > *, .tabs > li > *';
  if (element.matches(tabs)) return looksPressable() ? 'tab' : undefined;
  if (element.localName === 'button' && isInTabRow(element)) return 'tab';
  // An app may go to its pages by buttons, and not by links.
  if (element.matches('nav button, [role=link]') && /\p{L}/u.test(element.textContent ?? '')) return 'menu';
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

/** Links are crawled, not pressed. Menus of commands, dialogs and forms hold nothing to read. */
export function mayPress(element: HTMLElement): boolean {
  const href = element.closest('a')?.getAttribute('href');
  if (href && (!/^(?:#|javascript:)/.test(href) || /^#!?\/./.test(href))) return false;
  const { form, type } = element as HTMLButtonElement;
  if (form && type !== 'button' && element.matches('button, input')) return false;
  const unwanted = `:disabled, [aria-disabled=true], [aria-haspopup]:not([aria-haspopup=false]), [role=combobox], [role=switch],
    [aria-pressed], [aria-checked], [data-method], [data-confirm], input:not([type=button])`;
  const notices = 'dialog, [role=dialog], [role=alertdialog], [id*=cookie i], [id*=consent i]';
  return !element.matches(unwanted) && !element.closest(notices) && element.checkVisibility();
}

export function showsItsPart(control: Element, kind: ControlKind): boolean {
  if (kind === 'tab' && isMarkedActive(control)) return true;
  return control.matches('[aria-expanded=true], [aria-selected=true], [open] > summary');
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
  return buttons.every(({ localName }) => localName === 'button') && buttons.filter(isMarkedActive).length === 1;
}

/** "Next" turns a page of a list only among page numbers: a calendar's would go on for ever, and a form's would act. */
export function turnsPage(element: Element): boolean {
  const label = (element.getAttribute('aria-label') ?? element.getAttribute('title') ?? controlLabel(element)).trim();
  if (/^(?:go to )?next page\W*$/i.test(label)) return true;
  if (!/^(?:next\W*|[›»>→])$/i.test(label)) return false;
  const saysPage = /\bpage \d|\d\s*(?:of|\/)\s*\d/i.test(element.parentElement?.textContent ?? '');
  const pager = '[class*=pagin i], [class*=pager i], [id*=pagin i], [id*=pager i], [aria-label*=pagin i]';
  return !element.closest('form') && (saysPage || element.closest(pager) !== null);
}

export function filledPanelOf(control: Element): Element | undefined {
  const root = control.getRootNode() as Document;
  const panel = control.matches('summary')
    ? control.parentElement
    : root.getElementById(control.getAttribute('aria-controls') ?? '');
  if (!panel || panel.checkVisibility() !== control.matches('summary')) return undefined;
  const text = (panel.textContent ?? '').replace(panel.contains(control) ? control.textContent! : '', '').trim();
  const isWaiting = text.length < 60 && /^loading|(?:…|\.\.\.)$/i.test(text);
  return text === '' || isWaiting ? undefined : panel;
}

/** Some libraries act when the button goes down, and others on the click. */
export function pressControl(element: HTMLElement): void {
  const init = { bubbles: true, cancelable: true, composed: true, pointerType: 'mouse', isPrimary: true };
  // The handler of a tab or a heading may be on its only child.
  let target: Element = element;
  while (target.childNodes.length === 1 && target.firstElementChild) target = target.firstElementChild;
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    target.dispatchEvent(new PointerEvent(type, init));
}
