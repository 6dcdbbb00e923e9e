import type { Element } from 'domhandler';
import { oneLine } from '../../html/text.ts';
import { NUMBER, parseAmount, plainDigits } from '../../product/amount.ts';
import type { Offer } from '../../product/declared.ts';
import { isUnseen } from '../furniture.ts';
import { Landmark } from '../layout/landmarks.ts';
import type { Block, Box } from '../layout/parts.ts';
import type { Survey } from '../model/survey.ts';
import { textOfBlock } from '../nodes.ts';

/** In blocks from the product's name. */
const BEFORE = 12;
const AFTER = 120;
/** In letters. */
const LONGEST_LINE = 70;
/** A price's box holds the former price, the saving and the tax, and sometimes the cents apart. */
const PRICE_BOX_BLOCKS = 8;
const HIGHEST_TAX = 0.27;

export const UNIT = String.raw`\p{Sc}|(?<!\p{L})(?:USD|EUR|GBP|CHF|CAD|AUD|NZD|INR|JPY|CNY|RMB|SEK|NOK|DKK|PLN|CZK|HUF|RON|BGN|RUB|UAH|TRY|AED|SAR|ZAR|BRL|MXN|kr|zł|Kč|Ft|lei|TL|Rs|Rp|RM|R|руб|р|грн|лв|din|kn|đ|euros?|ريال|درهم|บาท)(?!\p{L})|[円元원]`;
const MONEY = new RegExp(String.raw`(?:${UNIT})\.? ?\d|\d(?:[.,]-)? ?(?:${UNIT})|\d[.,:][-–]`, 'u');
const NUMBERS = new RegExp(NUMBER, 'g');
const PRICE_NAME = /price|preis|prix|precio|prezzo|preco|prijs|cena|money|amount/i;
const PRICE_LABEL = /^.{0,12}(?:price|preis|prix|precio|prezzo|preço|prijs|pris|cena|fiyat|цена|価格|价格|가격)/i;
export const FORMER_NAME =
  /(?:old|was|compare|strike|list|original|rrp|msrp)[_-]{0,2}(?:at|price)|price[_-]{0,2}(?:old|was)/i;
const OTHER_WARES =
  /related|recommend|similar|upsell|cross-?sell|recently|also-?(?:like|bought)|mini-?cart|cart-?drawer|announcement|promo-?bar/i;
const OTHER_SUM =
  /shipping|delivery|orders? (?:over|above)|\bsave\b|\boff\b|total|per month|\/mo\b|payments of|versand|livraison|envío|spedizione|доставка/i;
export const IN_STOCK =
  /in stock|left in stock|^available\b|ready to ship|pre-?order|back-?order|auf lager|lieferbar|verfügbar|vorrätig|en stock|disponib|disponív|em estoque|op voorraad|dostępny|skladem|[ip]å? lager|stokta|в наличии|在庫あり|有货|现货/i;
export const OUT_OF_STOCK =
  /out of stock|sold out|unavailable|(?:not|no longer) (?:available|in stock)|discontinued|ausverkauft|nicht (?:auf lager|lieferbar|verfügbar|vorrätig)|rupture|épuisé|indisponi|agotado|no disponible|esaurito|esgotado|uitverkocht|niedostępny|vyprodáno|нет в наличии|在庫切れ|在庫なし|缺货|售罄/i;
const STOCK_NAME = /stock|availab|inventory|verfuegbar|disponib/i;
const APART = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.COMMENTS;

interface Line {
  index: number;
  block: Block;
  text: string;
  /** The classes and ids of the elements closest around it. */
  names: string;
}

/** The short lines around a product's name, where a shop states its offer. */
export function linesNear({ blocks }: Survey, nameAt: number): Line[] {
  const start = Math.max(0, nameAt - BEFORE);
  const elsewhere = new Map<Box, boolean>();
  return blocks.slice(start, nameAt + AFTER).flatMap((block, offset) => {
    const { box, length, controlLength } = block;
    if (length > LONGEST_LINE || box.landmarks & APART || start + offset === nameAt) return [];
    if (controlLength * 2 > length || isAmongOtherWares(box, nameAt, elsewhere)) return [];
    const text = plainDigits(oneLine(textOfBlock(block)));
    return [{ index: start + offset, block, text, names: namesAround(block) }];
  });
}

function namesAround({ wrapper, first, box }: Block): string {
  return [wrapper, first, box.node, box.node.parent].map((node) => namesOf(node as Element | null)).join(' ');
}

/** Whether the markup or a label calls this a price. */
export function isCalledPrice(block: Block): boolean {
  if (block.digits === 0 || block.length > LONGEST_LINE) return false;
  return PRICE_NAME.test(namesAround(block)) || (block.length < 30 && PRICE_LABEL.test(textOfBlock(block).trim()));
}

export function namesOf(element: Partial<Element> | null): string {
  const { id = '', itemprop = '', class: classes = '', 'data-testid': testId = '' } = element?.attribs ?? {};
  return `${id} ${itemprop} ${classes} ${testId}`;
}

/** `known` remembers the answers, for a caller that asks about many boxes with the same ancestors. */
export function isAmongOtherWares(box: Box, nameAt: number, known = new Map<Box, boolean>()): boolean {
  if (!box.parent || (nameAt >= box.start && nameAt < box.end)) return false;
  const isAmong =
    known.get(box) ?? (isAmongOtherWares(box.parent, nameAt, known) || OTHER_WARES.test(namesOf(box.node as Element)));
  known.set(box, isAmong);
  return isAmong;
}

export function amountsIn(text: string): number[] {
  return (text.match(NUMBERS) ?? []).map((number) => parseAmount(number) ?? 0);
}

export interface ShownPrice {
  /** The indexes of its blocks. */
  blocks: number[];
  /** The page declares the same amount. */
  isConfirmed: boolean;
  /** The page declares nearly the same amount, as it would without tax. */
  isNearDeclared: boolean;
  /** The markup or a label calls it a price. */
  isNamed: boolean;
  distance: number;
}

/** The line that most likely gives the product's price, with the other sums in its box. */
export function findPrice(lines: Line[], nameAt: number, offers: Offer[]): ShownPrice | null {
  const declared = new Set(offers.map(({ price }) => price));
  const candidates = lines.flatMap((line) => {
    const { index, block, text, names } = line;
    if (block.digits === 0) return [];
    const isMoney = MONEY.test(text);
    const isNamed = isMoney ? isCalledPrice(block) : PRICE_NAME.test(names);
    if (!isMoney && !(isNamed && block.length < 20)) return [];
    const amounts = amountsIn(text);
    if (!amounts.some(Boolean) || isUnseen(block.box)) return [];
    const isConfirmed = amounts.some((amount) => declared.has(amount));
    if (OTHER_SUM.test(text) && !isConfirmed && !isNamed) return [];
    const distance = index < nameAt ? 4 * (nameAt - index) : index - nameAt;
    const merits = 3 * +isConfirmed + +isNamed + +isMoney + +(block.length < 20);
    const flaws = +FORMER_NAME.test(names) + +(block.linkLength > 0) + 1.5 * +OTHER_SUM.test(text);
    return [{ line, isConfirmed, isNamed, distance, score: merits - flaws - distance / 25 }];
  });
  const [best] = candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (!best) return null;
  const { line, isConfirmed, isNamed, distance } = best;
  const isNearDeclared = amountsIn(line.text).some((amount) =>
    offers.some(({ price }) => price !== null && Math.abs(amount - price) <= HIGHEST_TAX * price),
  );
  return { blocks: sumsBeside(line, lines, nameAt), isConfirmed, isNearDeclared, isNamed, distance };
}

function sumsBeside(price: Line, lines: Line[], nameAt: number): number[] {
  const isOfPrices = ({ start, end }: Box): boolean =>
    end - start <= PRICE_BOX_BLOCKS && (nameAt < start || nameAt >= end);
  let box = price.block.box;
  while (
    box.parent &&
    isOfPrices(box.parent) &&
    (box.end - box.start === 1 || PRICE_NAME.test(namesOf(box.parent.node as Element)))
  )
    box = box.parent;
  if (!isOfPrices(box)) return [price.index];
  const sums = lines.filter(({ index, block, text }) => {
    const isSum = MONEY.test(text) ? !OTHER_SUM.test(text) : /^[\d\p{Sc}., ]+$/u.test(text);
    return index >= box.start && index < box.end && isSum && !isUnseen(block.box);
  });
  // A theme holds the price once for a sale and once for other days, and its style shows one.
  const digitsOf = ({ text }: Line): string => text.replace(/\D/g, '');
  const distinct = new Map([...sums.toReversed(), price].map((line) => [digitsOf(line), line.index]));
  return [...distinct.values()];
}

/** The line that says whether the product can be had. Themes hold one for each case, so declared data chooses. */
export function findAvailability(lines: Line[], nameAt: number, offers: Offer[]): number | null {
  const states = offers.flatMap(({ availability }) => availability ?? []);
  const canBeHad = states.some((state) => state !== 'OutOfStock' && state !== 'Discontinued');
  const found = lines.find(({ index, block, text, names }) => {
    if (index < nameAt || block.linkLength === block.length || isUnseen(block.box)) return false;
    if (OUT_OF_STOCK.test(text)) return states.length > 0 ? !canBeHad : !/badge|label|variant/i.test(names);
    const isSaid = IN_STOCK.test(text) && (block.length < 40 || STOCK_NAME.test(names));
    if (isSaid) return canBeHad || states.length === 0;
    return STOCK_NAME.test(namesOf(block.box.node as Element)) && block.controls === 0 && !/[:：]$|notif/i.test(text);
  });
  return found?.index ?? null;
}
