import type { Element } from 'domhandler';
import { ownText } from '../content/nodes.ts';
import { findGate, TEASER } from './gate.ts';
import { ALREADY_PAYING, INVITATION, OFFER, PAID_OFFER, PAY_TO_READ, PRICE } from './phrases/paywall.ts';
import type { Notice, Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

const NOT_FREE = /"isAccessibleForFree"\s*:\s*"?false/i;
const GATE_NAME = /(?:^|[\s_-])(?:paywall|subscriber-only|subscription-required)(?:[\s_-]|$)/i;
/** A preview is shorter than this. Under a longer text, an offer must say outright that there is more. */
const PREVIEW = 1500;
const LONGEST_INVITATION = 80;
const PRICE_LIST = /\b(?:pricing|plans|membership|newsletters?)\b/i;

export function findPaywall(page: Reading): Verdict | null {
  const gate = findGate(page, PAY_TO_READ) ?? findOffer(page);
  if (gate) return { outcome: 'paywall', reason: `The text stops at a demand to pay: ${quote(gate.text)}` };
  // Publishers mark paid articles even when they send the whole text, so marks count only on a short one.
  if (page.prose >= TEASER) return null;
  if (page.survey.declarations.some(declaresPaid)) {
    return { outcome: 'paywall', reason: 'The page declares that it is not free to read, and holds only a teaser.' };
  }
  const offer = page.notices().find(({ text, block: { box } }) => {
    const isInGate = [box, box.parent].some((one) => one?.parent && GATE_NAME.test(namesOf(one.node as Element)));
    return isInGate && (OFFER.test(text) || PRICE.test(text));
  });
  return offer ? { outcome: 'paywall', reason: `A short text ends in a paywall: ${quote(offer.text)}` } : null;
}

/** An offer is a gate if it comes with an invitation to read on, or turns to subscribers under a teaser. */
function findOffer(page: Reading): Notice | undefined {
  if (page.prose >= PREVIEW) return undefined;
  // "Continue reading" as a link is how a list of posts leads to each.
  const isOffer = ({ text, block }: Notice): boolean => block.linkLength < block.length && PAID_OFFER.test(text);
  const comesWithOffer = ({ text, index, block }: Notice): boolean =>
    block.linkLength === 0 &&
    block.length < LONGEST_INVITATION &&
    (PRICE.test(text) || page.noticesIn(index, index + 3).some(isOffer));
  const isPreview = (): boolean => page.prose < TEASER || page.survey.declarations.some(declaresPaid);
  // The page that sells subscriptions asks the same question.
  const isShop = (): boolean => page.headings().some((text) => OFFER.test(text) || PRICE_LIST.test(text));
  return findGate(page, INVITATION, comesWithOffer) ?? findGate(page, ALREADY_PAYING, () => isPreview() && !isShop());
}

function declaresPaid(element: Element): boolean {
  const { property, name, content, type } = element.attribs;
  if ((property ?? name) === 'article:content_tier') return content === 'locked';
  return type?.toLowerCase() === 'application/ld+json' && NOT_FREE.test(ownText(element));
}

function namesOf({ attribs }: Element): string {
  return `${attribs['class'] ?? ''} ${attribs['id'] ?? ''}`;
}
