// Controls that show the next page of a list without a link to it.
import { controlLabel } from './labels.ts';

/** "Next" turns a page of a list only among page numbers: a calendar's would go on for ever, and a form's would act. */
export function turnsPage(element: Element): boolean {
  if (isNextNumber(element)) return true;
  const label = (element.getAttribute('aria-label') ?? element.getAttribute('title') ?? controlLabel(element)).trim();
  if (/^(?:go to )?next page\W*$/i.test(label)) return true;
  if (!/^(?:next\W*|[›»>→])$/i.test(label)) return false;
  const saysPage = /\bpage \d|\d\s*(?:of|\/)\s*\d/i.test(element.parentElement?.textContent ?? '');
  return !element.closest('form') && (saysPage || isInPager(element));
}

export function isInPager(element: Element): boolean {
  const pager = '[class*=pagin i], [class*=pager i], [id*=pagin i], [id*=pager i], [aria-label*=pagin i]';
  return element.closest(pager) !== null;
}

/** Only the number after the current one is pressed, so that the pages are read in order. */
export function isNextNumber(element: Element): boolean {
  const CURRENT =
    ':disabled, [aria-current]:not([aria-current=false]), [class*=active], [class*=current], [class*=selected]';
  const number = element.textContent!.trim();
  if (!/^\d+$/.test(number) || !isInPager(element) || element.querySelector('a, button')) return false;
  const before = (element.parentElement!.matches('li') ? element.parentElement! : element).previousElementSibling;
  if (before?.textContent!.trim() !== String(Number(number) - 1)) return false;
  return before.matches(CURRENT) || before.querySelector(CURRENT) !== null;
}
