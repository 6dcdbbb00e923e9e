import type { ControlKind } from './contract.js';
import { controlLabel } from './labels.ts';
import { turnsPage } from './pagers.ts';
import { isMarkedActive, isSideMenuItem, purposeOf } from './purposes.ts';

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
    [role=button], [role=link], [role=menuitem], [role=tab], [aria-expanded], [onclick], [tabindex], [data-tab], [class*=more i], [id*=more i],
    [class*=accordion i], [class*=collaps i], [class*=faq i], [class~=tab], [class~=tabs] > li,
    h2, h3, h4, h5, dt`;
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

/** Links are crawled, not pressed. Menus of commands, dialogs and forms hold nothing to read. */
export function mayPress(element: HTMLElement): boolean {
  const href = element.closest('a')?.getAttribute('href');
  if (href && (!/^(?:#|javascript:)/.test(href) || /^#!?\/./.test(href))) return false;
  const { form, type } = element as HTMLButtonElement;
  if (form && type !== 'button' && element.matches('button, input')) return false;
  const unwanted = `:disabled, [aria-disabled=true], [role=combobox], [role=switch],
    [aria-pressed], [aria-checked], [data-method], [data-confirm], input:not([type=button])`;
  const notices = 'dialog, [role=dialog], [role=alertdialog], [id*=cookie i], [id*=consent i]';
  if (element.matches('[aria-haspopup]:not([aria-haspopup=false])') && !isSideMenuItem(element)) return false;
  return !element.matches(unwanted) && !element.closest(notices) && element.checkVisibility();
}

export function showsItsPart(control: Element, kind: ControlKind): boolean {
  if (kind === 'tab' && isMarkedActive(control)) return true;
  return control.matches('[aria-expanded=true], [aria-selected=true], [open] > summary');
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
