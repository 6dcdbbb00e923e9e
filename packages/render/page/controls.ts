import type { ControlKind } from './contract.js';
import { asksForMore, controlLabel } from './labels.ts';

export interface Control {
  element: HTMLElement;
  kind: ControlKind;
  label: string;
  /** The same for the control that a page builds anew in its place. */
  key: string;
  /** What it shows, if that is in the page already and needs no press. */
  filled: Element | undefined;
}

/** The controls that show more of a page, in the order in which to press them: what a tab shows comes before the next tab. */
export function findControls(roots: Iterable<ParentNode>): Control[] {
  const CANDIDATES = `button, summary, input[type=button], a:not([href]), a[href=""], a[href^="#"], a[href^="javascript:"],
    [role=button], [role=tab], [aria-expanded], [onclick], [tabindex], [data-tab], [class*=more i], [id*=more i],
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
      if (!isOpen(element))
        controls.push({ element, kind, label, key: `${counts.get(name)} ${name}`, filled: filledPanelOf(element) });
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
  return isInMargin && (kind !== 'tab' || margin.localName !== 'nav') ? 'menu' : kind;
}

export function purposeOf(element: HTMLElement): ControlKind | undefined {
  const isButton = element.matches('button, a, input, [role=button], [onclick]');
  const hasButton = (): boolean => element.querySelector('button, a, summary, [role=button], [role=tab]') !== null;
  const looksPressable = (): boolean => isButton || (!hasButton() && isPointedAt(element));
  if (element.matches('[role=tab]')) return 'tab';
  if (element.localName === 'summary') return 'fold';
  if (element.childElementCount < 5 && asksForMore(controlLabel(element)) && looksPressable()) return 'more';
  if (element.matches('[aria-expanded]')) return 'fold';
  const tabs =
    '[data-tab], .tab, .tablinks, .tab-link, .tab-button, .tab-btn, :is(.tabs, .tab-list, .tab-bar) > *, .tabs > li > *';
  if (element.matches(tabs)) return looksPressable() ? 'tab' : undefined;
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

export function isOpen(element: Element): boolean {
  return element.matches('[aria-expanded=true], [aria-selected=true], [open] > summary');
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
