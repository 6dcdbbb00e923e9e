import { Landmark } from '../content/layout/landmarks.ts';
import { findGate, TEASER } from './gate.ts';
import { LOG_IN_HEADING, LOG_IN_TO_READ } from './phrases/gates.ts';
import type { Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

/** Text outside the form, on a login page that does not call itself one. */
const MOST_BESIDE_FORM = 20;

export function findLogin(page: Reading): Verdict | null {
  const gate = findGate(page, LOG_IN_TO_READ);
  if (gate) return { outcome: 'login_required', reason: `The page asks for a login: ${quote(gate.text)}` };
  if (page.prose >= TEASER) return null;

  const hasField = (type: RegExp): boolean =>
    page.findElement(({ name, attribs }) => name === 'input' && type.test(attribs['type'] ?? 'text')) !== null;
  const heading = page.headings().find((text) => text.length < 60 && LOG_IN_HEADING.test(text));
  // Some sites ask for the name first, and for the password on the next page.
  if (heading && hasField(/^(?:password|email|text)$/i)) {
    return { outcome: 'login_required', reason: `The page is a login form, headed ${quote(heading)}.` };
  }
  const beside = page.survey.blocks.filter((block) => page.isOwn(block) && !(block.box.landmarks & Landmark.FORM));
  const isAlone = beside.reduce((sum, block) => sum + block.length, 0) <= MOST_BESIDE_FORM && beside.length < 2;
  if (!isAlone || !hasField(/^password$/i)) return null;
  return { outcome: 'login_required', reason: 'The page holds a password form and next to nothing else.' };
}
