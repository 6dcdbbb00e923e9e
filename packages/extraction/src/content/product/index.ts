import { Document, type Element } from 'domhandler';
import { readDeclared } from '../../data/declared.ts';
import { declaredProducts, type Offer } from '../../product/declared.ts';
import type { Block } from '../layout/parts.ts';
import { Genre } from '../model/declared.ts';
import type { Survey } from '../model/survey.ts';
import { textOfBlock } from '../nodes.ts';
import { findAvailability, findPrice, isCalledPrice, linesNear } from './offer.ts';
import { keepSpecification } from './specification.ts';

/** In blocks: on a page that declares no product, a price this close to the headline makes it one. */
export const NEAR = 15;
export const PURCHASE =
  /to (?:cart|bag|basket|trolley)|buy (?:it )?now|warenkorb|panier|carrito|carrello|carrinho|winkelwagen|koszyka|košíku|sepete|корзину|купить|カートに|购物车|장바구니/i;

/** What a product's page declares and does not show. */
export interface Unshown {
  name?: string;
  price?: string;
}

/**
 * On a product's page, marks the price, the availability and the specification. They are too short to matter to the
 * model, which is trained on words, and they are what the reader came for. `nameAt` is the headline's last block.
 */
export function keepProduct(survey: Survey, nameAt: number, kept: Uint8Array): Unshown {
  const { boxes, declared } = survey;
  if (declared.genres & Genre.NEWS) return {};
  const hasMicrodata = boxes.some(({ node }) => isProductItem(node as Element));
  const isDeclared = hasMicrodata || (declared.genres & Genre.PRODUCT) !== 0;
  if (!isDeclared && !mayBeForSale(survey, nameAt)) return {};
  // The layout has found the scripts and meta tags, which spares a search of the whole page.
  const declarations = hasMicrodata ? (boxes[0]!.node as Document) : new Document(survey.declarations);
  const products = isDeclared ? declaredProducts(readDeclared(declarations, '')) : [];
  // A page that declares many products is a list of them.
  const isSingle = new Set(products.flatMap(({ name }) => name ?? [])).size <= 3;
  const offers = isSingle ? products.flatMap((product) => product.offers) : [];
  const lines = linesNear(survey, nameAt);
  const price = findPrice(lines, nameAt, offers);
  const offer = offers.find((one) => one.price !== null);
  const isForSale =
    price !== null && (isDeclared || (price.isNamed && price.distance <= NEAR) || canBeBought(survey, nameAt));
  if (!isForSale && (products.length === 0 || !isSingle || declared.genres & Genre.ARTICLE)) return {};

  // Such as "12 reviews" or "Size guide": they only scroll the page, or open a dialog.
  for (const { index, block } of lines)
    if (block.fragmentLinks > 0 && block.linkLength === block.length) kept[index] = 0;
  for (const index of price?.blocks ?? []) kept[index] = 1;
  const availability = findAvailability(lines, nameAt, offers);
  if (availability !== null) kept[availability] = 1;
  keepSpecification(survey, nameAt, kept);
  const isShown =
    price !== null && (price.isConfirmed || (price.isNamed && (price.distance <= NEAR || price.isNearDeclared)));
  return {
    ...(products[0]?.name && { name: products[0].name }),
    ...(offer && !isShown && { price: priceLine(offer) }),
  };
}

function isProductItem({ attribs }: Partial<Element>): boolean {
  return attribs?.['itemtype']?.endsWith('/Product') === true;
}

/** A quick test, which spares most pages the search. */
function mayBeForSale(survey: Survey, nameAt: number): boolean {
  const within = (reach: number): Block[] => survey.blocks.slice(Math.max(0, nameAt - 3), nameAt + reach + 1);
  const mayBeSum = ({ digits, currencies, length }: Block): boolean =>
    digits > 0 && length < (currencies > 0 ? 60 : 12);
  return within(NEAR).some(isCalledPrice) || (within(3 * NEAR).some(mayBeSum) && canBeBought(survey, nameAt));
}

export function canBeBought({ blocks }: Survey, nameAt: number): boolean {
  return blocks
    .slice(nameAt + 1, nameAt + 4 * NEAR)
    .some((block) => block.length < 30 && PURCHASE.test(textOfBlock(block)));
}

function priceLine({ price, currency }: Offer): string {
  const amount = Number.isInteger(price) ? `${price}` : price!.toFixed(`${price}`.split('.')[1]?.length === 3 ? 3 : 2);
  return currency ? `${amount} ${currency}` : `Price: ${amount}`;
}
