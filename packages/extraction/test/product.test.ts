import { parseCrawlRequest } from '@gleaner/schema';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extract } from '../src/index.ts';
import { parseAmount } from '../src/product/amount.ts';
import { prose } from './content-pages.ts';

const options = parseCrawlRequest({ urls: [''], extras: ['product'] });
async function productOf(body: string, { url = 'https://shop.test/p/1', lang = 'en' } = {}) {
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Tide clock | Acme</title><body>${body}`;
  return (await extract({ bytes: Buffer.from(html), url, contentType: 'text/html' }, options)).product!;
}
const page = (offer: string) => `<main><h1>Tide clock</h1>${offer}<button>Add to cart</button>${prose(2)}</main>`;
const json = (thing: object) => `<script type="application/ld+json">${JSON.stringify(thing)}</script>`;
const declares = (price: unknown, more = {}) =>
  json({ '@type': 'Product', name: 'Tide clock', offers: { '@type': 'Offer', price, priceCurrency: 'USD' }, ...more });
const cards = (count: number) =>
  Array.from(
    { length: count },
    (_, n) =>
      `<li><h3><a href="/p/${n}">Clock ${n}</a></h3><p class="price">$1${n}.00</p><p>SKU: C-10${n}</p><button>Add to cart</button></li>`,
  ).join('');
const NOTHING = { name: null, price: null, currency: null, sku: null, availability: null };

describe('a price that is only shown', () => {
  test.each([
    ['<p class="price">$1,299.00</p>', 1299, 'USD'],
    ['<p>1.299,00 €</p>', 1299, 'EUR'],
    ['<p>1&nbsp;299,50&nbsp;zł</p>', 1299.5, 'PLN'],
    ["<p>CHF 1'299.–</p>", 1299, 'CHF'],
    ['<p>₹1,29,999</p>', 129_999, 'INR'],
    ['<p>１２，８００円（税込）</p>', 12_800, 'JPY'],
    ['<p>R$ 89,90</p><p>ou 3x R$ 29,97</p>', 89.9, 'BRL'],
    ['<p>Цена: 4 590 руб.</p>', 4590, 'RUB'],
    ['<p class="price"><del>£40.00</del> <ins>£32.00</ins></p>', 32, 'GBP'],
    ['<p class="price"><span>£32.00</span><span class="was">£40.00</span></p>', 32, 'GBP'],
    ['<p class="price">40,00 € 32,00 €</p>', 32, 'EUR'],
    ['<p class="price"><span>40 €</span> <span>32 €</span></p>', 32, 'EUR'],
    ['<p class="price">€40 €32</p>', 32, 'EUR'],
    ['<p class="price">32,00 € 40,00 €</p>', 32, 'EUR'],
    ['<p class="price">Pack of 6 EUR 21.86</p>', 21.86, 'EUR'],
    ['<div class="price-box"><p class="old-price">$40.00</p><p class="special-price">$32.00</p></div>', 32, 'USD'],
    ['<p>RRP: £40.00</p><p>Our price: £32.00</p><p>You save: £8.00</p>', 32, 'GBP'],
    ['<p class="price">$32.00 Save $8.00</p>', 32, 'USD'],
    ['<p class="price">$32.00 – $48.00</p>', 32, 'USD'],
    ['<p class="price">£10.00 ex VAT £12.00 inc VAT</p>', 12, 'GBP'],
    ['<p class="price">5,98 € (2,99 €/kg)</p>', 5.98, 'EUR'],
    ['<p class="price">$<b>79</b><sup>99</sup></p>', 79.99, 'USD'],
    ['<p class="price">1.079€<sup>99</sup></p>', 1079.99, 'EUR'],
    ['<div class="price"><div>$79</div><div class="cents">99</div></div>', 79.99, 'USD'],
    ['<p>Free shipping on orders over $50</p><p>$32.00</p>', 32, 'USD'],
    ['<p class="price">32.50</p>', 32.5, null],
  ])('%s', async (offer, price, currency) => {
    expect(await productOf(page(offer))).toEqual({
      name: 'Tide clock',
      price,
      currency,
      sku: null,
      availability: 'InStock',
    });
  });

  test('is found in a table, with no button that is understood', async () => {
    const body = '<h1>Tide clock</h1><table><tr><td>Szín<td>Kék<tr><td>Súly<td>2 kg<tr><td>Cena:<td>1 290 Kč</table>';
    expect(await productOf(body)).toMatchObject({ price: 1290, currency: 'CZK' });
  });

  test('is found by the button, far above the name', async () => {
    const box = '<div><p class="price">$32.00</p><button>Add to cart</button></div>';
    expect((await productOf(`${box}${prose(14)}<h1>Tide clock</h1>${prose(2)}`)).price).toBe(32);
  });

  test.each([
    ['$5', { url: 'https://shop.com.au/p' }, 'AUD'],
    ['$5', { lang: 'en-CA' }, 'CAD'],
    ['5 kr', { lang: 'sv' }, 'SEK'],
    ['5 kr', {}, null],
    ['¥5', { lang: 'zh' }, 'CNY'],
  ])('%s on a page with %j is in %s', async (sum, where, currency) => {
    expect(await productOf(page(`<p class="price">${sum}</p>`), where)).toMatchObject({ price: 5, currency });
  });
});

describe('a declared price', () => {
  test.each([
    ['stands where the page shows none', declares('32.00') + page(''), 32],
    ['stands against the prices of other products', `${declares(32)}${page('')}<ul>${cards(5)}</ul>`, 32],
    ['gives way to the one by the name', declares(3200) + page('<p class="price">$32.00</p>'), 32],
    ['gives way to a sale', declares(40) + page('<p class="price"><s>$40</s> $32</p>'), 32],
    [
      "stands against a subscriber's price",
      declares(40) + page('<p>$40.00</p><p class="price"><s>$40</s> $32</p>'),
      40,
    ],
    ['of zero is none', declares(0) + page(''), null],
    ['may be written for people', declares('1.299,00 €') + page(''), 1299],
    ['may be in Open Graph', `<meta property="product:price:amount" content="32">${page('')}`, 32],
    [
      'may be in microdata',
      `<div itemscope itemtype="https://schema.org/Product">${page('<meta itemprop="price" content="32">')}</div>`,
      32,
    ],
    ['of a recommended product is passed over', declares(9, { name: 'Brass bell' }) + declares(32) + page(''), 32],
  ])('%s', async (_, body, price) => {
    expect((await productOf(body)).price).toBe(price);
  });

  const variants = json({
    '@type': 'ProductGroup',
    name: 'Tide clock',
    hasVariant: [30, 45].map((price) => ({
      '@type': 'Product',
      sku: `TC-${price}`,
      offers: {
        price,
        priceCurrency: 'CAD',
        url: `?size=${price}`,
        availability: price === 30 ? 'InStock' : 'SoldOut',
      },
    })),
  });
  const large = { name: 'Tide clock', price: 45, currency: 'CAD', sku: 'TC-45', availability: 'OutOfStock' };

  test('is that of the variant which the page shows', async () => {
    expect(await productOf(variants + page('<p>$45.00</p>'))).toEqual(large);
  });

  test('is that of the variant which the URL names', async () => {
    expect(await productOf(variants + page(''), { url: 'https://shop.test/p/1?size=45' })).toEqual(large);
  });
});

test.each([
  ['<p>SKU: TC-100</p>', 'TC-100'],
  ['<p><b>Item no.</b><span>48213</span><span>Brand: Acme</span></p>', '48213'],
  ['<table><tr><th>Artikelnummer<td>802.758.87</table>', '802.758.87'],
  ['<p>Art.-Nr.: 100 200</p>', '100 200'],
  ['<p>Référence : AB12</p>', 'AB12'],
  ['<p>Ref. 5521/03</p>', '5521/03'],
  ['<p>Артикул: ЧП-204</p>', 'ЧП-204'],
  ['<p>商品番号：tc100</p>', 'tc100'],
  ['<p>Model: X200</p><p>Product code: 7781</p>', '7781'],
  ['<p class="product-sku">TC100</p>', 'TC100'],
  ['<input type="hidden" name="sku" value="TC-100">', 'TC-100'],
  ['<script>track({ "sku": "TC-100" })</script>', 'TC-100'],
  ['<script>track([{ "sku": "TC-100" }, { "sku": "BB-200" }])</script>', null],
  ['<p>SKU: N/A</p>', null],
  ['<p>Use code: SAVE20</p>', null],
  ['<div class="related"><p>SKU: BB-200</p></div>', null],
])('the SKU of %s is %s', async (line, sku) => {
  expect((await productOf(page(`<p class="price">$32</p>${line}`))).sku).toBe(sku);
});

test.each([
  ['Sold out', 'OutOfStock'],
  ['Nicht lieferbar', 'OutOfStock'],
  ['Available for pre-order', 'PreOrder'],
  ['Only 3 left in stock', 'InStock'],
])('"%s" means %s', async (line, availability) => {
  expect((await productOf(page(`<p class="price">$32</p><p>${line}</p>`))).availability).toBe(availability);
});

test.each([
  ['a list of products', `<h1>Clocks</h1><ul>${cards(8)}</ul>`],
  ['a declared list', ['Bell', 'Rope', 'Lamp'].map((name) => declares(9, { name })).join('') + '<h1>Gifts</h1>'],
  ['an article with a sum', `<h1>The wall</h1>${prose(2)}<p>It cost £4,000,000.</p>`],
  ['an empty page', ''],
])('%s has no product', async (_, body) => {
  expect(await productOf(body)).toEqual(NOTHING);
});

test('an amount is read back as any locale writes it', () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'ar-EG', 'pt-BR', 'sv-SE', 'ja-JP');
  const readsBack = fc.property(fc.integer({ min: 1, max: 999_999_999 }), locales, (cents, locale) => {
    const written = (cents / 100).toLocaleString(locale, { style: 'currency', currency: 'EUR' });
    expect(parseAmount(written)).toBe(cents / 100);
  });
  fc.assert(readsBack, { seed: 1, numRuns: 500 });
});
