import type { Element } from 'domhandler';
import { ownText } from '../content/nodes.ts';
import { findGate, TEASER } from './gate.ts';
import { PAY_TO_READ } from './phrases/gates.ts';
import type { Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

const NOT_FREE = /"isAccessibleForFree"\s*:\s*"?false/i;
const GATE_NAME = /(?:^|[\s_-])(?:paywall|subscriber-only|subscription-required)(?:[\s_-]|$)/i;
const OFFER = /subscri|abonn|\babo\b|suscr|assin|abbona|prenumer|подпис|購読|订阅|구독/i;

export function findPaywall(page: Reading): Verdict | null {
  const gate = findGate(page, PAY_TO_READ);
  if (gate) return { outcome: 'paywall', reason: `The text stops at a demand to pay: ${quote(gate.text)}` };
  // Publishers mark paid articles even when they send the whole text, so marks count only on a short one.
  if (page.prose >= TEASER) return null;
  if (page.survey.declarations.some(declaresPaid)) {
    return { outcome: 'paywall', reason: 'The page declares that it is not free to read, and holds only a teaser.' };
  }
  const offer = page.notices().find(({ text, block: { box } }) => {
    const isInGate = [box, box.parent].some((one) => one?.parent && GATE_NAME.test(namesOf(one.node as Element)));
    return isInGate && OFFER.test(text);
  });
  return offer ? { outcome: 'paywall', reason: `A short text ends in a paywall: ${quote(offer.text)}` } : null;
}

function declaresPaid(element: Element): boolean {
  const { property, name, content, type } = element.attribs;
  if ((property ?? name) === 'article:content_tier') return content === 'locked';
  return type?.toLowerCase() === 'application/ld+json' && NOT_FREE.test(ownText(element));
}

function namesOf({ attribs }: Element): string {
  return `${attribs['class'] ?? ''} ${attribs['id'] ?? ''}`;
}
