import type { Product } from '@gleaner/schema';
import type { Document, Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { selectBlocks } from '../content/index.ts';
import type { Survey } from '../content/model/survey.ts';
import { textOfBlock } from '../content/nodes.ts';
import { canBeBought } from '../content/product/index.ts';
import { findAvailability, IN_STOCK, linesNear, OUT_OF_STOCK } from '../content/product/offer.ts';
import { readDeclared } from '../data/declared.ts';
import type { Outline } from '../html/outline.ts';
import { keyOf } from '../html/text.ts';
import { currencyOfUnit, localeOf } from './currency.ts';
import { availabilityOf, type DeclaredProduct, declaredProducts, type Offer } from './declared.ts';
import { findHiddenSku } from './hidden-sku.ts';
import { findShownName } from './name.ts';
import { choosePrice } from './price.ts';
import { findShownSku, type ShownSku } from './shown-sku.ts';
import { findSubject, offersOf } from './subject.ts';

const ORDERING = /^(?:qty|quantity)$|add[_ -]?(?:to)?[_ -]?(?:cart|basket)|cart\/add/i;
const NO_PRODUCT: Product = { name: null, price: null, currency: null, sku: null, availability: null };

/** The product that the page is about: what it declares, checked against what it shows, or else only what it shows. */
export function readProduct(document: Document, { baseUrl, title, meta }: Outline): Product {
  const chosen = selectBlocks(document);
  const { survey } = chosen;
  const products = declaredProducts(readDeclared(document, baseUrl));
  const declaredNames = products.flatMap(({ name }) => name ?? []);
  const { text: shownName, at: nameAt } = findShownName(chosen, declaredNames);

  const subject = findSubject(products, shownName, title);
  if (subject.kind === 'list') return { ...NO_PRODUCT };
  const sources = subject.kind === 'product' ? subject.sources : [];
  const offers = offersOf(sources, baseUrl);
  const shownSku = findShownSku(survey, nameAt);
  const isProduct = sources.length > 0 || shownSku?.whose === 'shop' || hasOrderForm(document);
  const price = choosePrice(survey, nameAt, offers, isProduct);
  if (sources.length === 0 && !price && shownSku?.whose !== 'shop') return { ...NO_PRODUCT };

  const offer = price?.offer ?? offers[0];
  const language = DomUtils.findOne(({ name }) => name === 'html', document.children, false)?.attribs['lang'];
  const locale = localeOf(baseUrl, language ?? meta.get('og:locale') ?? '');
  const currency = offer?.currency ?? offers.find((one) => one.currency)?.currency ?? null;
  return {
    name: nameOf(sources, shownName) ?? title,
    price: price?.amount ?? null,
    currency: price ? currencyOfUnit(price.shown?.unit ?? null, currency, locale) : null,
    sku: chooseSku(sources, offer, shownSku) ?? findHiddenSku(document),
    availability: declaredAvailability(offers, offer) ?? shownAvailability(survey, nameAt, price !== null),
  };
}

/** Markup names a cart in English, whatever the language of its button. */
function hasOrderForm(document: Document): boolean {
  const orders = ({ name, attribs }: Element): boolean =>
    /^(?:form|input|button|select)$/.test(name) && Object.values(attribs).some((value) => ORDERING.test(value));
  return DomUtils.existsOne(orders, document.children);
}

/** A declared name is often written for search engines, with the shop's name and more around the one that is shown. */
function nameOf(sources: DeclaredProduct[], shown: string | null): string | null {
  const declared = sources.find(({ name }) => name)?.name ?? null;
  return shown && (!declared || keyOf(declared).includes(keyOf(shown))) ? shown : declared;
}

function chooseSku(sources: DeclaredProduct[], offer: Offer | undefined, shown: ShownSku | null): string | null {
  const own = [
    ...sources.map(({ sku }) => sku),
    offer?.sku,
    ...sources.flatMap(({ offers }) => offers.map(({ sku }) => sku)),
  ];
  const otherIds = sources.flatMap((product) => product.otherIds);
  // The page shows the chosen variant's number, or the one under which the shop lists them all.
  if (shown && own.some((sku) => sku?.includes(shown.value)))
    return own.find((sku) => sku?.startsWith(`${shown.value} `)) ?? shown.value;
  return own.find(Boolean) ?? shown?.value ?? otherIds[0] ?? null;
}

/** A product can be had if any variant at its price can. */
function declaredAvailability(offers: Offer[], chosen: Offer | undefined): Product['availability'] {
  const states = offers.flatMap(({ price, availability }) => (price === chosen?.price && availability) || []);
  return states.includes('InStock')
    ? 'InStock'
    : (states[0] ?? offers.find((one) => one.availability)?.availability ?? null);
}

function shownAvailability(survey: Survey, nameAt: number, hasPrice: boolean): Product['availability'] {
  const at = findAvailability(linesNear(survey, nameAt), nameAt, []);
  const text = at === null ? '' : textOfBlock(survey.blocks[at]!);
  const named = availabilityOf(text);
  if (named !== null && named !== 'InStock') return named;
  if (OUT_OF_STOCK.test(text)) return 'OutOfStock';
  return IN_STOCK.test(text) || (hasPrice && canBeBought(survey, nameAt)) ? 'InStock' : null;
}
