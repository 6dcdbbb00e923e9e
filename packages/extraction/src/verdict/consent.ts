import type { Block } from '../content/layout/parts.ts';
import { findConsentNotice } from './consent-notice.ts';
import { isEmptyMount } from './mounts.ts';
import type { Reading } from './reading.ts';
import { findShell, hasScripts } from './shell.ts';
import { quote, type Verdict } from './verdict.ts';

/** In letters: beside a wall, there may be the site's name and a few links to its terms. */
const MOST_BESIDE_WALL = 120;

/** Recognises a page whose only text is about cookies: a wall that asks for consent, or a shell under a banner. */
export function findConsent(page: Reading): Verdict | null {
  const notice = findConsentNotice(page);
  if (!notice) return null;
  const statement = quote(notice.statement);
  const asksOnly: Verdict = { outcome: 'consent_required', reason: `The page only asks for consent: ${statement}` };
  const mayBeFilled = !page.isRendered && hasScripts(page);
  const rest = page.own().filter((block) => !notice.blocks.has(block));

  const isWall = notice.asks && notice.role !== 'banner' && isTrimming(rest);
  if (isWall && notice.role === 'headline' && !(mayBeFilled && page.findElement(isEmptyMount))) return asksOnly;

  // Otherwise the page is judged as if the notice were not there.
  const verdict = findShell(page, notice.blocks);
  if (mayBeFilled && verdict?.outcome === 'needs_javascript') return verdict;
  if (isWall) return asksOnly;
  if (rest.length > 0 || page.elements().filter(({ name }) => name === 'img').length > 1) return verdict;
  if (notice.role === 'headline') return null;
  if (mayBeFilled) return { outcome: 'needs_javascript', reason: `The page has scripts, and says only ${statement}` };
  return notice.asks ? asksOnly : { outcome: 'little_content', reason: `The page says only ${statement}` };
}

function isTrimming(blocks: Block[]): boolean {
  const length = blocks.reduce((sum, block) => sum + block.length, 0);
  return length <= MOST_BESIDE_WALL && blocks.every((block) => block.linkLength === block.length);
}

/** Behind an error status, only a page that asks explains the error. */
export function findConsentWall(page: Reading): Verdict | null {
  const verdict = findConsent(page);
  return verdict?.outcome === 'consent_required' && findConsentNotice(page)?.role !== 'banner' ? verdict : null;
}
