import type { Element } from 'domhandler';
import { Landmark } from '../content/layout/landmarks.ts';
import type { Block } from '../content/layout/parts.ts';
import type { Survey } from '../content/model/survey.ts';
import { nodesOfBlock } from '../content/nodes.ts';
import { isAmongOtherWares, namesOf } from '../content/product/offer.ts';
import { spacedText } from '../data/text.ts';

/** A number that the page shows for its product: the shop's own, or one that may be the manufacturer's. */
export interface ShownSku {
  value: string;
  whose: 'shop' | 'maker';
}

const NO = String.raw`(?:no\b|nr\b|n[°º]|num(?:ber|mer)?\b|code\b|id\b|#)`;
const SHOP_LABELS = [
  String.raw`sku(?: ?${NO})?|asin|(?:item|product|article|art|stock|catalog(?:ue)?|cat|order|web)[. -]{0,2}${NO}|item(?=:| \d{4})`,
  String.raw`ref(?:erence)?(?=[.:#])|(?:artikel|bestell|produkt|vare|best)[. -]{0,2}${NO}|r[ée]f[ée]rence(?: produit)?|réf|code (?:article|produit)`,
  'refer[eê]ncia|c[óo]d(?:igo)?(?=[.:])|c[óo]digo(?: d[eo]l? (?:produ[c]?to|art[ií]culo))?|codice(?: (?:prodotto|articolo))?|riferimento|cod produs',
  'kod (?:produktu|towaru)|indeks|nr katalogowy|kód(?: (?:produktu|zboží|tovaru))?|katalogové číslo|cikkszám|tuote(?:numero|koodi)|šifra(?: artikla)?',
  '(?:ürün|stok) kodu|kode produk|mã (?:sản phẩm|sp|hàng)|артикул|арт(?=\\.)|код(?: (?:товар[ау]|продукта))?|κωδικός(?: προϊόντος)?|מק"ט|رمز المنتج|کد (?:محصول|کالا)',
  '商品(?:番号|コード|编号|編號|货号)|品番|货号|상품 ?(?:코드|번호)|รหัสสินค้า',
];
const MAKER_LABELS = [
  String.raw`(?:style|model|part|mfr|mfg)[. ]{0,2}${NO}|(?:style|model|modell?o?|modèle|code)(?= ?:)|mpn|型番|型号|модель(?=:)`,
];
/** A label, and then a code or nothing: the code may be in the next cell. */
const labelled = (labels: string[]): RegExp =>
  new RegExp(String.raw`(?<!\p{L})(?:${labels.join('|')})(?![a-zа-я])[ .:：#№\u200e\u200f]*(.*)`, 'iu');
const LABELS = [
  ['shop', labelled(SHOP_LABELS)],
  ['maker', labelled(MAKER_LABELS)],
] as const;

const CODE = /^[\u200e\u200f#: ]*([\p{LC}\d](?:[\p{LC}\d_./+-]{0,38}[\p{LC}\d])?)(?![\p{LC}\d%])/u;
const OTHER_CODE = /coupon|promo|discount|voucher|use code|postal|zip|скидк|промо|gutschein/i;
const SKU_NAME = /(?:^|[\s_-])(?:sku|(?:product|item|article)[_-]?(?:code|number|reference))(?:[\s_-]|$)/i;
const APART = Landmark.DIALOG | Landmark.COMMENTS | Landmark.FOOTER;
const BLOCKS_BEFORE = 40;
const MOST_BLOCKS = 2000;
const LONGEST_LINE = 160;
/** The shop's name may come before a label. */
const LONGEST_PREFIX = 14;
const FEWEST_CARDS = 4;

/** The first labelled number from the product's name on, or in the breadcrumbs above. The shop's goes before the maker's. */
export function findShownSku({ blocks }: Survey, nameAt: number): ShownSku | null {
  const start = Math.max(0, nameAt - BLOCKS_BEFORE);
  const found = blocks.slice(start, start + MOST_BLOCKS).flatMap((block, offset) => {
    if (block.length > LONGEST_LINE || block.box.landmarks & APART) return [];
    const sku = skuIn(block, blocks[start + offset + 1]);
    return sku && !isAmongOtherWares(block.box, nameAt) ? [{ ...sku, path: block.box.path }] : [];
  });
  const first = found.find(({ whose }) => whose === 'shop') ?? found[0];
  // Each card of a list has a number, in the same markup.
  const alike = found.filter(({ path, whose }) => path === first?.path && whose === first.whose);
  return first && new Set(alike.map(({ value }) => value)).size < FEWEST_CARDS ? first : null;
}

function skuIn(block: Block, next: Block | undefined): ShownSku | null {
  const text = lineOf(block);
  if (OTHER_CODE.test(text)) return null;
  for (const [whose, label] of LABELS) {
    const match = label.exec(text);
    if (!match) continue;
    const standsAlone = match[1] === '' && match.index <= LONGEST_PREFIX;
    const value = codeIn(standsAlone && next ? lineOf(next) : match[1]!, whose);
    if (value) return { value, whose };
  }
  const isNamed = [block.wrapper, block.box.node].some((node) => SKU_NAME.test(namesOf(node as Element | null)));
  const value = isNamed ? codeIn(text, 'maker') : null;
  return value ? { value, whose: 'shop' } : null;
}

const lineOf = (block: Block): string => spacedText(nodesOfBlock(block), { partsInline: true });

/** A code has a digit or is in capitals. A model's name is often a word and a number, which is no code. */
function codeIn(text: string, whose: ShownSku['whose']): string | null {
  const grouped = /^(?:[A-Z]{1,4}|\d{1,4})(?: \d{2,6}){1,3}$/.exec(text)?.[0];
  const code = grouped ?? CODE.exec(text)?.[1];
  if (!code || code.length < 3 || /^n\/a$/i.test(code)) return null;
  if (whose === 'maker')
    return /\d/.test(code) && !/^ [\p{L}\d]+(?: |$)/u.test(text.slice(text.indexOf(code) + code.length)) ? code : null;
  return /\d/.test(code) || (code === code.toUpperCase() && text.endsWith(code)) ? code : null;
}
