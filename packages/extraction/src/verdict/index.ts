import type { Document } from 'domhandler';
import { selectBlocks, type Selection } from '../content/index.ts';
import { findBotWall } from './bot-wall.ts';
import { findConsent, findConsentWall } from './consent.ts';
import { findLogin } from './login.ts';
import { findPaywall } from './paywall.ts';
import { type Origin, Reading } from './reading.ts';
import { findShell } from './shell.ts';
import { findSoft404 } from './soft-404.ts';
import type { Verdict } from './verdict.ts';

export type { Verdict } from './verdict.ts';

export interface ExtractedPage {
  document: Document;
  selection: Selection;
  markdown: string;
  source?: Origin;
}

type Check = (page: Reading) => Verdict | null;

/** In order: a bot wall also asks for JavaScript, and a paywall also offers a login. */
const WALLS: Check[] = [findBotWall, findPaywall, findLogin, findConsentWall];
const CHECKS: Check[] = [findBotWall, findSoft404, findPaywall, findLogin, findConsent, findShell];

const OK: Verdict = { outcome: 'ok', reason: null };
const NOT_FOUND_HEADING = /^#.*(?:404|not found)/i;
const REFUSALS = new Set([401, 402, 403, 429, 503]);

/** Says whether a page that was served as a success really holds its content. */
export function judgePage({ document, selection, markdown, source }: ExtractedPage): Verdict {
  // A manual has no walls, but its generator may have written the site's "not found" page.
  if (selection.isManual && markdown !== '' && !NOT_FOUND_HEADING.test(markdown.slice(0, 80))) return OK;
  return firstFinding(CHECKS, document, selection.blocks, source) ?? OK;
}

/** Recognises a wall behind an error status. Null for an ordinary error page. */
export function judgeRefusal(document: Document, status: number): Verdict | null {
  if (!REFUSALS.has(status)) return null;
  const wall = firstFinding(WALLS, document);
  return wall ?? (status === 402 ? { outcome: 'paywall', reason: 'The server answered 402 Payment Required.' } : null);
}

function firstFinding(
  checks: Check[],
  document: Document,
  blocks = selectBlocks(document),
  source?: Origin,
): Verdict | null {
  const page = new Reading(document, blocks.survey, blocks.kept, source);
  for (const check of checks) {
    const verdict = check(page);
    if (verdict) return verdict;
  }
  return null;
}
