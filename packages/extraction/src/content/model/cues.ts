import { mix } from '../layout/hashes.ts';
import type { Block } from '../layout/parts.ts';
import { wordsOf } from '../layout/text.ts';

/**
 * Words that open a line of furniture, such as "Read also", "Photo:" or "Follow us". The lexicon knows only the
 * languages of the training pages; these lists carry what it learns there to others. A cue is one or two words.
 */
const CUES = [
  // Pointers to other pages
  `related, read more, read also, read next, also read, see also, more from, more on, recommended, you may, you might,
  don't miss, up next, lesen sie, lies auch, auch interessant, mehr zum, mehr dazu, weiterlesen, ähnliche, verwandte,
  das könnte, lire aussi, à lire, a lire, voir aussi, lee también, lea también, leer más, te puede, le puede, leia também,
  leia mais, veja também, leggi anche, lees ook, lees meer, czytaj, zobacz, läs också, les også, lue myös, читайте,
  смотрите также, baca juga, 関連, 相关, 延伸, 관련`,
  // Credits and dates
  `©, photo, foto, image, bild, beitragsbild, titelbild, credit, crédit, crédito, copyright, getty, фото, fot, quelle,
  posted, published, updated, last updated, written by, filed under, tags, tagged, veröffentlicht, aktualisiert,
  schlagworte, verfasst, publié, publicado, pubblicato, reporting by, editing by, contributed, 写真, 图片, 责任, 编辑`,
  // Appeals
  `subscribe, sign up, newsletter, follow us, follow her, follow him, follow @, share this, click here, tap here, join our,
  get our, support us, donate, advertisement, sponsored, affiliate, contact us, abonnieren, folgen sie, folge uns, teilen,
  anzeige, werbung, klicken sie, kontakt, registrieren, abonnez, suivez, partager, publicité, suscríbete, síguenos,
  compartir, publicidad, iscriviti, condividi, reklama, подписывайтесь, поделиться, реклама, 分享, 广告, 広告`,
];

/** A cue further in is part of a sentence. */
const OPENING_WORDS = 4;
const SHORT_BLOCK = 16;

let cues: Set<number> | undefined;

/** 2 if a cue opens the block, 1 if a short block holds one further in, and otherwise 0. */
export function cueOf({ wordsStart, words: count }: Block, words: number[]): number {
  cues ??= new Set(CUES.flatMap((list) => list.split(',')).map((cue) => keyOf(...(wordsOf(cue) as [number, number?]))));
  const end = wordsStart + (count <= SHORT_BLOCK ? count : OPENING_WORDS);
  for (let at = wordsStart; at < end; at++) {
    if (cues.has(words[at]!) || cues.has(keyOf(words[at]!, words[at + 1]))) return at === wordsStart ? 2 : 1;
  }
  return 0;
}

function keyOf(first: number, second?: number): number {
  return second === undefined ? first : mix(first, second) & 0x3fffffff;
}
