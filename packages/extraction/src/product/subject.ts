import { keyOf } from '../html/text.ts';
import type { DeclaredProduct, Offer } from './declared.ts';

/** A page that declares more products than this, and is named for none of them, is a list. */
const MOST_UNNAMED = 2;

/** What the page declares of its own product. Its theme and its plug-ins may each declare a part. */
export type Subject = { kind: 'none' } | { kind: 'list' } | { kind: 'product'; sources: DeclaredProduct[] };

/** Tells the page's own product from those that it only recommends, by their names. */
export function findSubject(products: DeclaredProduct[], headline: string | null, title: string | null): Subject {
  if (products.length === 0) return { kind: 'none' };
  const pageKeys = [headline, title].flatMap((name) => keyOf(name ?? '') || []);
  const keys = products.map(({ name }) => keyOf(name ?? ''));
  const isExact = (key: string): boolean => key === pageKeys[0];
  const isAlike = (key: string): boolean =>
    key !== '' && pageKeys.some((one) => one.includes(key) || key.includes(one));
  const named = new Set(keys.filter(Boolean));
  const own = keys.find(isExact) ?? keys.find(isAlike);
  if (own === undefined && named.size > MOST_UNNAMED) return { kind: 'list' };
  const belongs = (key: string): boolean => own === undefined || key === '' || key.includes(own) || own.includes(key);
  const rankOf = (at: number): number => (keys[at] === own ? 0 : 1);
  const places = [...products.keys()].filter((at) => belongs(keys[at]!)).sort((a, b) => rankOf(a) - rankOf(b));
  return { kind: 'product', sources: places.map((at) => products[at]!) };
}

/** The offers, with that of the variant which the URL names first. */
export function offersOf(sources: DeclaredProduct[], url: string): Offer[] {
  const offers = sources.flatMap((product) => product.offers);
  const query = URL.parse(url)?.search;
  const isAsked = (offer: Offer): boolean => !!query && URL.parse(offer.url ?? '', url)?.search === query;
  return [...offers.filter(isAsked), ...offers.filter((offer) => !isAsked(offer))];
}
