import { Landmark } from '../content/layout/landmarks.ts';
import type { Block } from '../content/layout/parts.ts';
import { endsSentence } from '../content/layout/text.ts';
import type { Survey } from '../content/model/survey.ts';
import { textOfBlock } from '../content/nodes.ts';
import { canBeBought, NEAR, PURCHASE } from '../content/product/index.ts';
import { findPrice, isAmongOtherWares, linesNear, type ShownPrice } from '../content/product/offer.ts';
import type { Offer } from './declared.ts';
import { type Sum, sumsIn } from './sums.ts';

/** The price, with the sum that shows it and the offer that declares it. It has at least one of the two. */
export interface Price {
  amount: number;
  shown?: Sum;
  offer?: Offer;
}

/** A price that is not reduced may stand beside one that is, unmarked but for its style. No sale takes off more. */
const GREATEST_REDUCTION = 0.8;
/** Rates of VAT and sales tax lie between these. */
const [LEAST_TAX, MOST_TAX] = [1.045, 1.275];
/** This many prices in the same markup are those of a list's cards. */
const FEWEST_CARDS = 4;
/** In blocks. */
const ABOVE_BUTTON = 10;
const UNDER_NAME = 3;
/** In letters. */
const SHORT_LINE = 16;
const LONGEST_CARD_LINE = 70;
const PRICE_LABEL =
  /(?:price|preis|prix|precio|prezzo|preço|prijs|pris|hinta|cena|preț|fiyat|harga|giá|цена|ціна|τιμή|سعر|价格|價格|価格|가격|ราคา)(?: is)? ?[:：]?\s*(?:$|\D{0,4}\d)/i;
const MARGINS = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.FOOTER | Landmark.HIDDEN;

/**
 * Declared prices go stale, and leave out tax or a sale. So one stands if the page shows it too, or shows no price by
 * the product's name. Otherwise the shown price does. `isProduct` says that there is other evidence of a product.
 */
export function choosePrice(survey: Survey, nameAt: number, offers: Offer[], isProduct: boolean): Price | null {
  const offer = offers.find(({ price }) => price !== null);
  const lines = linesNear(survey, nameAt);
  // A line that gives only the former price, or a saving, is passed over unless it shows what is declared.
  const isPassedOver = (sums: Sum[]): boolean =>
    sums.length > 0 && sums.every(({ role, amount }) => role !== 'current' && amount !== offer?.price);
  const candidates = lines.filter(({ block }) => block.digits === 0 || !isPassedOver(sumsIn([block], null)));
  const found = findPrice(candidates, nameAt, offers);
  const sums = found ? currentSums(survey, found, offer?.currency ?? null) : [];
  // The likeliest line may be a subscriber's price, with the usual one struck out, so the lines by the name count too.
  const byName = lines.filter(({ index }) => index > nameAt && index <= nameAt + NEAR);
  const others = byName
    .flatMap(({ block }) => sumsIn([block], null))
    .filter(({ role, unit }) => role === 'current' && unit);
  for (const shown of [...sums, ...others]) {
    const same = offers.find(({ price }) => price !== null && Math.abs(price - shown.amount) < 0.005);
    if (same) return { amount: shown.amount, shown, offer: same };
  }

  const shown = found && !isOnCard(survey, found) ? cheaperOfPair(sums) : undefined;
  const price = shown ? { amount: shown.amount, shown } : null;
  const isByName = !!found && found.distance <= NEAR;
  if (offer) {
    const ratio = (shown?.amount ?? 0) / offer.price!;
    const addsTax = ratio > LEAST_TAX && ratio < MOST_TAX;
    // A declared price that is found, but not among the current sums, is struck out.
    const overrules = found?.isConfirmed || (found?.isNamed && (isByName || addsTax));
    return price && overrules ? price : { amount: offer.price!, offer };
  }
  // "From $999" under a name is a price, whatever the markup calls it.
  const isUnderName = isByName && found.distance <= UNDER_NAME && isLabel(survey.blocks[found.blocks[0]!]!);
  if (price && isByName && (isCalledPrice(survey, found) || isProduct || isUnderName)) return price;
  // The page declares that the product costs nothing or has no price, so a sum further off is another product's.
  if (offers.some(({ isUnpriced }) => isUnpriced)) return null;
  const isOffered = canBeBought(survey, nameAt) || (isProduct && !!found && isCalledPrice(survey, found));
  return price && isOffered ? price : priceAtButton(survey, nameAt);
}

const isLabel = (block: Block): boolean => block.length <= SHORT_LINE && !endsSentence(block);

function currentSums({ blocks }: Survey, found: ShownPrice, currency: string | null): Sum[] {
  const inOrder = found.blocks.toSorted((a, b) => a - b).map((index) => blocks[index]!);
  return sumsIn(inOrder, currency).filter(({ role }) => role === 'current');
}

/** By its markup, its own words, or the label in the cell before it. */
function isCalledPrice({ blocks }: Survey, { isNamed, blocks: [at = 0] }: ShownPrice): boolean {
  return isNamed || blocks.slice(Math.max(0, at - 1), at + 1).some((block) => PRICE_LABEL.test(textOfBlock(block)));
}

function cheaperOfPair([first, second]: Sum[]): Sum | undefined {
  if (!first || !second || first.unit !== second.unit) return first;
  return second.amount < first.amount && second.amount >= first.amount * (1 - GREATEST_REDUCTION) ? second : first;
}

function isOnCard({ blocks }: Survey, found: ShownPrice): boolean {
  const { path } = blocks[found.blocks[0]!]!.box;
  const isAlike = (block: Block): boolean => block.box.path === path && sumsIn([block], null).some(({ unit }) => unit);
  const alike = blocks.filter((block) => block.digits > 0 && block.length <= LONGEST_CARD_LINE).filter(isAlike);
  const parents = new Set(alike.map(({ box }) => box.parent));
  return Math.min(parents.size, new Set(alike.map(textOfBlock)).size) >= FEWEST_CARDS;
}

/** Large shops put the price and the button in a box of their own, which may be far from the name in the markup. */
function priceAtButton(survey: Survey, nameAt: number): Price | null {
  const buttonAt = survey.blocks.findIndex(
    (block, index) =>
      block.length < 30 &&
      !(block.box.landmarks & MARGINS) &&
      survey.sameText[index]!.count < FEWEST_CARDS &&
      PURCHASE.test(textOfBlock(block)) &&
      !isAmongOtherWares(block.box, nameAt),
  );
  if (buttonAt < 0) return null;
  const from = Math.max(-1, buttonAt - ABOVE_BUTTON);
  const lines = linesNear(survey, from).filter(({ index }) => index <= buttonAt + 1);
  const found = findPrice(lines, from, []);
  const shown = found?.isNamed && !isOnCard(survey, found) ? cheaperOfPair(currentSums(survey, found, null)) : null;
  return shown ? { amount: shown.amount, shown } : null;
}
