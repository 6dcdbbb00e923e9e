import type { Product } from '@gleaner/schema';
import type { Document } from 'domhandler';
import { readDeclared } from '../data/declared.ts';
import type { Outline } from '../html/outline.ts';
import { declaredProducts } from './declared.ts';

/** The product that the page is about. */
export function readProduct(document: Document, { baseUrl }: Outline): Product {
  const products = declaredProducts(readDeclared(document, baseUrl));
  const offer = products.flatMap(({ offers }) => offers).find(({ price }) => price !== null);
  return {
    name: products[0]?.name ?? null,
    price: offer?.price ?? null,
    currency: offer?.currency ?? null,
    sku: products[0]?.sku ?? offer?.sku ?? null,
    availability: offer?.availability ?? null,
  };
}
