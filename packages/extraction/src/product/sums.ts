import type { AnyNode, Element } from 'domhandler';
import type { Block } from '../content/layout/parts.ts';
import { nodesOfBlock } from '../content/nodes.ts';
import { FORMER_NAME, namesOf, UNIT } from '../content/product/offer.ts';
import { UNREAD } from '../data/text.ts';
import { isElement, isTextNode, labelOf, parentOf } from '../html/nodes.ts';
import { NUMBER, parseAmount, plainDigits } from './amount.ts';

/** An amount of money as a page shows it. */
export interface Sum {
  amount: number;
  /** The sign or code beside it, as written. */
  unit: string | null;
  /** A `former` sum is struck out or called old. An `other` one is a saving, an instalment, or the price of a kilo. */
  role: 'current' | 'former' | 'other';
}

/** Marks in the flattened text: where one number ends before another, and around what is struck out. */
const [SEAM, STRIKE, UNSTRIKE] = ['¦', '⟦', '⟧'];
/** A sign between two numbers belongs to the second if the first has one already, or the second has cents and none. */
const SUM = new RegExp(
  String.raw`((?:\b[A-Z]{1,3})?(?:${UNIT}))\.? ?(${NUMBER})|(${NUMBER})([.,:][-–])?(?: ?(${UNIT})(?! ?\d{1,9}[.,]\d\d(?!\d| ?(?:${UNIT}) ?(?:\D|$))))?`,
  'gu',
);
const CENTS_NAME = /cents?\b|decimal|fraction|penn(?:y|ies)/i;
const STRUCK_NAME = /line-?through|strike|crossed|(?:^|[\s_-])(?:old|was|compare|rrp|msrp|uvp)(?:[\s_-]|$)/i;
const SAYS_FORMER =
  /(?:\b(?:was|rrp|msrp|mrp|list|original(?:ly)?|compare at|uvp|statt|au lieu de|antes|prima|было)|m\.r\.p)(?: price)?(?: was)?[ :.]*$/i;
const SAYS_OTHER_BEFORE =
  /(?:\b(?:sav(?:e|ings?)|sparen|économisez|ahorr\w+|risparmi\w*|payments of|up to|over|above|bis zu|shipping|delivery|versand)[ :]*|\dx ?|(?:^|[^\d\p{Sc} ] ?)[-−+] ?)$/iu;
const SAYS_OTHER_AFTER =
  /^\+(?! ?\p{Sc})|^ ?(?:%|off\b|(?:\/|per |pro |par )[ \d]*(?:mo|month|monat|mois|mes|kg|g|l|ml|oz|lb|m|m²)(?!\p{L})|x\b|\+? ?(?:shipping|delivery))/iu;
const SAYS_WITHOUT_TAX = /^[ (¦]*(?:ex(?:cl?)?\.? ?(?:vat|gst|tax|btw|moms)|HT\b|netto|zzgl\.? mwst|bez dph)/i;
const CONTEXT = 24;
const BOXES_ABOVE = 3;

/** The sums in some blocks, in page order. Cents that are set apart are joined to their whole. */
export function sumsIn(blocks: Block[], currency: string | null): Sum[] {
  const text = plainDigits(flatten(blocks));
  const sums = [...text.matchAll(SUM)].flatMap((match) => {
    const [written, unitBefore, afterUnit, number = afterUnit, dash, unitAfter] = match;
    const amount = parseAmount(number!, currency);
    if (!amount) return [];
    const before = text.slice(0, match.index);
    const after = text.slice(match.index + written.length).slice(0, CONTEXT);
    const unit = unitBefore ?? unitAfter ?? null;
    return [
      { amount, unit, role: roleOf(before, after), isMoney: !!(unit ?? dash), isNet: SAYS_WITHOUT_TAX.test(after) },
    ];
  });
  // A bare number counts only where there is no sum with a sign, and a net price only where there is no gross one.
  const money = sums.some(({ isMoney }) => isMoney) ? sums.filter(({ isMoney }) => isMoney) : sums;
  const hasGross = money.some(({ role, isNet }) => role === 'current' && !isNet);
  return money.map(({ amount, unit, role, isNet }) => ({ amount, unit, role: isNet && hasGross ? 'other' : role }));
}

function roleOf(before: string, after: string): Sum['role'] {
  const lead = before.slice(-CONTEXT).replace(/[¦⟦⟧]/g, ' ');
  if (before.lastIndexOf(STRIKE) > before.lastIndexOf(UNSTRIKE) || SAYS_FORMER.test(lead)) return 'former';
  return SAYS_OTHER_BEFORE.test(lead) || SAYS_OTHER_AFTER.test(after) ? 'other' : 'current';
}

function isStruck(element: Element): boolean {
  if (/^(?:del|s|strike)$/.test(element.name) || element.attribs['style']?.includes('line-through')) return true;
  const names = namesOf(element);
  return FORMER_NAME.test(names) || STRUCK_NAME.test(names);
}

function flatten(blocks: Block[]): string {
  let text = '';
  const addElement = (element: Element, children: AnyNode[], struck: boolean): void => {
    const cents = /^[.,]?(\d\d)$/.exec(labelOf(element) ?? '')?.[1];
    const whole = cents && /(?<![.,]\d?)(\d)[.,]? ?(\p{Sc}?)[\s⟧]*$/u.exec(text.slice(-CONTEXT));
    if (whole && (element.name === 'sup' || CENTS_NAME.test(namesOf(element)))) {
      const mark = /\.\d{3}\D*$/.test(text) ? ',' : '.';
      text = `${text.slice(0, -whole[0].length)}${whole[1]}${mark}${cents}${whole[2]}${whole[0].includes(UNSTRIKE) ? UNSTRIKE : ''}`;
      return;
    }
    if (/\d\s*$/.test(text.slice(-CONTEXT)) && /^\d/.test(labelOf(element) ?? '')) text += SEAM;
    if (struck) text += STRIKE;
    for (const child of children) add(child);
    if (struck) text += UNSTRIKE;
  };
  const add = (node: AnyNode): void => {
    if (isTextNode(node)) text += node.data.replace(/\s+/g, ' ');
    else if (isElement(node) && !UNREAD.has(node.name)) addElement(node, node.children, isStruck(node));
  };
  for (const block of blocks) {
    const { node } = block.box;
    if (isElement(node)) addElement(node, nodesOfBlock(block), isInStruckBox(block));
    else nodesOfBlock(block).forEach(add);
    text += ' ';
  }
  return text;
}

/** A box around both prices may be named for the former one, so only a box around this block alone counts. */
function isInStruckBox({ box, length }: Block): boolean {
  let element = box.node as Element | null;
  for (let at = box, rise = 0; element && at.parent && at.length === length && rise < BOXES_ABOVE; rise++) {
    if (isStruck(element)) return true;
    [element, at] = [parentOf(element), at.parent];
  }
  return false;
}
