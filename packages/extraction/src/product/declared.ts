import type { Declared, Product } from '@gleaner/schema';
import { decodeHTML } from 'entities/decode';
import { oneLine } from '../html/text.ts';
import { isThing, listOf, type Thing } from '../page/json-ld.ts';
import { declaredAmount } from './amount.ts';

/** One way to buy a product: an offer, or a variant's offer. */
export interface Offer extends Omit<Product, 'name'> {
  url: string | null;
  /** Its price is given as zero, which shops write both for "free" and for "ask us". */
  isUnpriced?: boolean;
}

export interface DeclaredProduct {
  name: string | null;
  sku: string | null;
  /** The manufacturer's or another number, which a shop may use for want of its own. */
  otherIds: string[];
  url: string | null;
  offers: Offer[];
}

const PRODUCT = /(^|[/:])(Product|ProductGroup|ProductModel|IndividualProduct|SomeProducts|Vehicle|Car)$/i;
/** Types that are products only when they are offered for sale. */
const WARE = /(^|[/:])(Book|\w*Application|VideoGame|Movie|MusicAlbum|Course|Drug|DietarySupplement)$/i;
/** The properties that lead from a page to its subject. Lists and related products are not among them. */
const TO_SUBJECT = ['@graph', 'mainentity', 'mainentityofpage', 'about', 'object'];
const FORMER_PRICE = /ListPrice|Strikethrough|MSRP|SRP|RegularPrice/i;
const AVAILABILITY: [RegExp, Product['availability']][] = [
  [/outofstock|soldout|^oos$|unavailable|notavailable/, 'OutOfStock'],
  [/preorder|presale/, 'PreOrder'],
  [/backorder/, 'BackOrder'],
  [/discontinued/, 'Discontinued'],
  [/instock|instoreonly|onlineonly|limitedavailability|madetoorder|^available/, 'InStock'],
];

/** Pages are careless about the case of a property's name. */
function valuesOf(thing: Thing, property: string): unknown[] {
  return Object.keys(thing).flatMap((key) => (key.toLowerCase() === property ? listOf(thing[key]).flat() : []));
}

function textOf(value: unknown): string | null {
  const plain = isThing(value) ? (value['@value'] ?? value['@id']) : value;
  if (typeof plain !== 'string' && typeof plain !== 'number') return null;
  const text = oneLine(decodeHTML(String(plain)));
  return /^(|null|undefined|none|n\/a|-)$/i.test(text) ? null : text;
}

const firstText = (thing: Thing, property: string): string | null =>
  valuesOf(thing, property).map(textOf).find(Boolean) ?? null;

const isA = (thing: Thing, type: RegExp): boolean =>
  listOf(thing['@type']).some((name) => typeof name === 'string' && type.test(name));

export function availabilityOf(text: string | null): Product['availability'] {
  const key = text?.toLowerCase().replace(/[^a-z]/g, '') ?? '';
  return AVAILABILITY.find(([pattern]) => pattern.test(key))?.[1] ?? null;
}

function currencyOf(text: string | null): string | null {
  return text && /^[a-z]{3}$/i.test(text) ? text.toUpperCase() : null;
}

/** The products that a page declares as its subjects, JSON-LD's first and Open Graph's last. Nothing is checked. */
export function declaredProducts({ jsonLd, microdata, openGraph }: Declared): DeclaredProduct[] {
  const subjectsOf = (thing: Thing): Thing[] => [
    thing,
    ...TO_SUBJECT.flatMap((property) => valuesOf(thing, property).filter(isThing).flatMap(subjectsOf)),
  ];
  const things = [...jsonLd, ...microdata].flatMap(subjectsOf);
  const byId = new Map(things.filter((thing) => thing['@id'] && thing['@type']).map((thing) => [thing['@id'], thing]));
  const thingsOf = (thing: Thing, property: string): Thing[] =>
    valuesOf(thing, property)
      .filter(isThing)
      .map((inner) => (inner['@type'] ? inner : (byId.get(inner['@id']) ?? inner)));

  const offersOf = (product: Thing): Offer[] => {
    const offers = thingsOf(product, 'offers').flatMap((offer) => [offer, ...thingsOf(offer, 'offers')]);
    // Some pages put the price on the product itself.
    return (offers.length > 0 ? offers : [product]).map((offer) => offerOf(offer, product));
  };
  const productOf = (thing: Thing): DeclaredProduct => ({
    name: firstText(thing, 'name'),
    sku: firstText(thing, 'sku'),
    otherIds: ['productid', 'mpn', 'productgroupid'].flatMap((property) => firstText(thing, property) ?? []),
    url: firstText(thing, 'url'),
    offers: [thing, ...thingsOf(thing, 'hasvariant')].flatMap(offersOf).filter(saysAnything),
  });

  const products = things
    .filter((thing) => isA(thing, PRODUCT) || (isA(thing, WARE) && thingsOf(thing, 'offers').length > 0))
    .map(productOf);
  // A template that closes its product too early leaves the offer outside.
  const loose = things.filter((thing) => isA(thing, /(^|[/:])(Aggregate)?Offer$/i));
  if (loose.length === 1) products.push(productOf({ offers: loose }));
  return [...products, ...openGraphProduct(openGraph)];
}

const saysAnything = (offer: Offer): boolean =>
  offer.price !== null || offer.availability !== null || !!offer.isUnpriced;

function offerOf(offer: Thing, product: Thing): Offer {
  const specifications = valuesOf(offer, 'pricespecification')
    .filter(isThing)
    .filter((specification) => !FORMER_PRICE.test(firstText(specification, 'pricetype') ?? ''));
  const sources = [offer, ...specifications];
  const prices = sources.flatMap((source) => [...valuesOf(source, 'price'), ...valuesOf(source, 'lowprice')]);
  const item = valuesOf(offer, 'itemoffered').find(isThing) ?? {};
  return {
    price: prices.map((price) => declaredAmount(textOf(price))).find(Boolean) ?? null,
    isUnpriced: prices.some((price) => /^0([.,]0+)?$/.test(textOf(price) ?? '')),
    currency: sources.map((source) => currencyOf(firstText(source, 'pricecurrency'))).find(Boolean) ?? null,
    availability: availabilityOf(firstText(offer, 'availability')),
    sku: firstText(offer, 'sku') ?? firstText(item, 'sku') ?? firstText(product, 'sku'),
    url: firstText(offer, 'url') ?? firstText(product, 'url'),
  };
}

function openGraphProduct(tags: Declared['openGraph']): DeclaredProduct[] {
  const tag = (...names: string[]): string | null => names.map((name) => firstText(tags, name)).find(Boolean) ?? null;
  const sku = tag('product:sku', 'og:sku');
  const offer: Offer = {
    price: declaredAmount(
      tag('product:sale_price:amount', 'product:price:amount', 'og:price:amount', 'og:product:price:amount'),
    ),
    currency: currencyOf(tag('product:price:currency', 'og:price:currency', 'og:product:price:currency')),
    availability: availabilityOf(tag('product:availability', 'og:availability')),
    sku,
    url: null,
  };
  if (offer.price === null && !/product(?!\.group)/i.test(tag('og:type') ?? '')) return [];
  const otherIds = [tag('product:retailer_item_id', 'product:retailer_part_no') ?? []].flat();
  return [{ name: tag('og:title'), sku, otherIds, url: tag('og:url'), offers: [offer].filter(saysAnything) }];
}
