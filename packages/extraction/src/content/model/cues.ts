import { mix } from '../layout/hashes.ts';
import type { Block, Layout } from '../layout/parts.ts';
import { isHeading, Tag } from '../layout/tags.ts';
import { wordsOf } from '../layout/text.ts';
import { Vocabulary } from './vocabulary.ts';

/**
 * Words that give away what a line or a section is, such as "Read also", "Photo:" or "Customer reviews". The lexicon
 * knows only the languages of the training pages; these lists carry what it learns there to others. A cue is one or
 * two words, and matches any word with the same stem.
 */
const WORDS = {
  pointer: `related, read more, read also, read next, also read, see also, more from, more on, recommended, you may,
    you might, also like, also bought, also viewed, similar, most popular, most read, recently, latest, trending,
    don't miss, up next, lesen sie, lies auch, auch interessant, mehr zum, mehr dazu, weiterlesen, ähnliche, verwandte,
    das könnte, weitere artikel, neueste, lire aussi, à lire, a lire, voir aussi, lee también, lea también, leer más,
    te puede, le puede, relacionado, leia também, leia mais, veja também, leggi anche, lees ook, lees meer, czytaj,
    zobacz, läs också, les også, lue myös, читайте, смотрите также, baca juga, 関連, 相关, 延伸, 관련`,
  credit: `©, photo, foto, image, bild, beitragsbild, titelbild, abbildung, credit, crédit, crédito, copyright, getty,
    istock, shutterstock, фото, fot, quelle, posted, published, updated, last updated, written by, filed under, tags,
    tagged, veröffentlicht, aktualisiert, schlagworte, verfasst, publié, publicado, pubblicato, reporting by,
    editing by, contributed, 写真, 图片, 责任, 编辑`,
  appeal: `subscribe, sign up, signing up, newsletter, follow us, follow her, follow him, follow @, share this,
    click here, tap here, join our, get our, support us, donate, advertisement, sponsored, affiliate, contact us,
    get started, never miss, abonnieren, folgen sie, folge uns, teilen, anzeige, werbung, klicken sie, kontakt,
    registrieren, abonnez, suivez, partager, publicité, suscríbete, síguenos, compartir, publicidad, iscriviti,
    condividi, reklama, подписывайтесь, поделиться, реклама, 分享, 广告, 広告`,
  opinions: `review, rating, testimonials, customers say, clients say, comments, reply, replies, responses, bewertungen,
    kommentare, avis, opiniones, comentarios, recensioni, отзывы, 评论`,
  questions: 'faq, faqs, frequently asked, questions, häufige fragen, preguntas, domande, вопросы',
  details: `description, overview, details, features, highlights, specifications, specs, ingredients, dimensions,
    beschreibung, zutaten, caractéristiques, características, описание`,
  terms: `shipping, delivery, returns, warranty, payment, size guide, size chart, privacy, terms of, cookie, versand,
    lieferung, datenschutz, livraison, envío, доставка`,
  sources: 'references, sources, footnotes, further reading, bibliography, the author, quellen, einzelnachweise',
  purchase: 'to cart, to bag, to basket, buy now, warenkorb, au panier, al carrito, al carrello, в корзину',
  // All digits hash alike, so this is any year.
  date: '2000, ago',
  personal: 'i, my, me, ich, mein, meine, je, я',
  corporate: 'we, our, wir, unser, unsere, nous, notre, nuestro, мы',
};

export const CUES = Object.keys(WORDS);
export const cueBit = (name: keyof typeof WORDS): number => 1 << CUES.indexOf(name);
/** The first cues are those that can head a section. */
export const SECTION_CUES = 8;

const READ_WORDS = 40;
const LONGEST_HEADING = 12;
/** A box with more of the page than this is no section of it. */
const LARGEST_SECTION = 0.6;

let vocabulary: Vocabulary | undefined;

/** For each block, as bits. */
export interface Cues {
  /** The cues that open it, and all that it holds. */
  opening: Int32Array;
  held: Int32Array;
  /** The cues in the headings that it falls under, and in the first lines of the boxes around it. */
  heading: Int32Array;
  boxed: Int32Array;
}

export function cuesOf(layout: Layout): Cues {
  const { blocks, words } = layout;
  vocabulary ??= new Vocabulary(Object.values(WORDS).map((list) => list.split(',').map(hashCue)));
  const opening = new Int32Array(blocks.length);
  const held = new Int32Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const { wordsStart, words: count } = blocks[index]!;
    const end = wordsStart + Math.min(count, READ_WORDS);
    let all = 0;
    let here = 0;
    for (let at = end - 1; at >= wordsStart; at--) {
      here = vocabulary.listsWith(words[at]!);
      if (at + 1 < end) here |= vocabulary.listsWith(hashPair(words[at]!, words[at + 1]!));
      all |= here;
    }
    opening[index] = here;
    held[index] = all;
  }
  const titles = held.map((cues, index) => (blocks[index]!.words <= LONGEST_HEADING ? cues : 0));
  return { opening, held, heading: underHeadings(blocks, titles), boxed: underFirstLines(layout, titles) };
}

/** The headline's words are the page's subject, and not the role of a part. */
function underHeadings(blocks: Block[], titles: Int32Array): Int32Array {
  const open: { rank: number; cues: number }[] = [{ rank: Infinity, cues: 0 }];
  return titles.map((cues, index) => {
    const { tag } = blocks[index]!.box;
    if (isHeading(tag)) {
      while (open.at(-1)!.rank <= tag) open.pop();
      open.push({ rank: tag, cues: tag === Tag.H1 ? 0 : open.at(-1)!.cues | cues });
    }
    return open.at(-1)!.cues;
  });
}

function underFirstLines({ blocks, boxes }: Layout, titles: Int32Array): Int32Array {
  const ofBox = new Int32Array(boxes.length);
  for (let index = 1; index < boxes.length; index++) {
    const { start, end, length, parent } = boxes[index]!;
    const isSection = end - start > 1 && length < LARGEST_SECTION * boxes[0]!.length;
    ofBox[index] = ofBox[parent!.index]! | (isSection ? titles[start]! : 0);
  }
  return titles.map((_, index) => ofBox[blocks[index]!.box.index]!);
}

function hashCue(cue: string): number {
  const [first, second] = wordsOf(cue) as [number, number?];
  return second === undefined ? first : hashPair(first, second);
}

function hashPair(first: number, second: number): number {
  return mix(mix(first, 32), second) & 0x3fffffff;
}
