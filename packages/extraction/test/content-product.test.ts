import { expect, test } from '@jest/globals';
import { article, prose, sitePage } from './content-pages.ts';
import { extractBody } from './read-back.ts';

const contentOf = async (html: string): Promise<string> => (await extractBody(html)).markdown!;
const DESCRIPTION =
  'A three-legged stool of solid oak, turned by hand and finished with oil, that stands firm on any floor. Each one is signed by its maker, and comes with felt pads for the feet.';
const OTHERS = ['Ash bench', 'Elm chair', 'Pine shelf']
  .map((name) => `<li class="card"><a href="/p">${name}</a><span class="price">£80.00</span></li>`)
  .join('');

function declare(offer: object): string {
  const product = {
    '@type': 'Product',
    name: 'Oak stool',
    offers: { '@type': 'Offer', priceCurrency: 'GBP', ...offer },
  };
  return `<script type="application/ld+json">${JSON.stringify(product)}</script>`;
}

function productPage(buyBox: string, { head = '', below = '' } = {}): string {
  const body = `<div class="top"><h1>Oak stool</h1><div class="rating"><a href="#r">12 reviews</a></div>
    <aside class="buy-box"><div class="usp">Free delivery over £100</div>${buyBox}<form><button>Add to basket</button></form></aside></div>
    <div class="product-description"><p>${DESCRIPTION}</p></div>
    <section class="related-products"><h2>You may also like</h2><ul>${OTHERS}</ul></section>${below}`;
  return sitePage('Oak stool', body, { head });
}

test.each(['£49.00', '49,00 €', '1 299 kr', '3 490 руб.', '4,900円', 'CHF 49.–'])(
  "a price of %s is kept, and the shop's other sums are not",
  async (price) => {
    const markdown = await contentOf(productPage(`<div class="a1"><span>${price}</span></div>`));
    expect(markdown).toBe(`# Oak stool\n\n${price}\n\n${DESCRIPTION}`);
  },
);

test('the declared price tells the price from a nearer sum', async () => {
  const page = productPage('<div>Cushion £9.00</div><p>Oiled</p><div>£1,049.50</div>', {
    head: declare({ price: 1049.5 }),
  });
  const markdown = await contentOf(page);
  expect(markdown).toContain('£1,049.50');
  expect(markdown).not.toContain('GBP');
});

test('a sale keeps both prices', async () => {
  const prices = '<div class="price"><div><s>£60.00</s></div><div>£49.00</div></div>';
  expect(await contentOf(productPage(prices, { head: declare({ price: 49 }) }))).toContain('~~£60.00~~\n\n£49.00');
});

test('a price that a script would fill in is taken from what the page declares', async () => {
  const markdown = await contentOf(productPage('<div class="price"></div>', { head: declare({ price: '49.5' }) }));
  expect(markdown).toBe(`# Oak stool\n\n49.50 GBP\n\n${DESCRIPTION}`);
});

test.each([
  ['InStock', 'In stock', 'Sold out'],
  ['OutOfStock', 'Sold out', 'In stock'],
])("of a theme's labels, a product that is %s keeps the true one", async (availability, kept, dropped) => {
  const labels = '<div class="price">£49.00</div><div class="a">Sold out</div><div class="b">In stock</div>';
  const markdown = await contentOf(productPage(labels, { head: declare({ price: 49, availability }) }));
  expect(markdown).toContain(kept);
  expect(markdown).not.toContain(dropped);
});

test.each([
  '<table><tr><th>Height</th><td>45 cm</td></tr><tr><th>Weight</th><td>3 kg</td></tr></table>',
  '<dl><dt>Height</dt><dd>45 cm</dd><dt>Weight</dt><dd>3 kg</dd></dl>',
  '<h3>Technische Daten</h3><ul><li>Height: 45 cm</li><li>Weight: 3 kg</li></ul>',
  '<div class="pdp-specs"><div><div>Height</div><div>45 cm</div></div><div><div>Weight</div><div>3 kg</div></div></div>',
])('the specification %s is kept, far below the description', async (below) => {
  const markdown = await contentOf(productPage('<div class="price">£49.00</div>', { below: `<div>${below}</div>` }));
  expect(markdown).toMatch(/Height[^]*45 cm[^]*Weight[^]*3 kg/);
  expect(markdown).not.toContain('£80.00');
});

test('an article gains no price from an offer beside it', async () => {
  const offer = '<div class="promo"><a href="/subscribe">Subscribe for £1</a></div>';
  expect(await contentOf(sitePage('Wall', article('Wall', prose(3)) + offer))).not.toContain('£1');
});

test('a price that is declared without tax is not added to the one that is shown', async () => {
  const options = Array.from({ length: 20 }, (_, index) => `<div>Stain ${'abcdefghijklmnopqrst'[index]}</div>`).join(
    '',
  );
  const page = productPage(`${options}<div class="price">£60.00</div>`, { head: declare({ price: 50 }) });
  const markdown = await contentOf(page);
  expect(markdown).toContain('£60.00');
  expect(markdown).not.toContain('GBP');
});
