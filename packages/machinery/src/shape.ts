/** What a page's Markdown is made of. Lengths count letters and digits. */
export interface Shape {
  /** Of all its text. */
  text: number;
  /** Of the text of its links within the site. */
  linked: number;
  /** Of its own sentences and code: not of links, headings, labels or the excerpts of other pages. */
  prose: number;
  /** Its links to other pages of the site. */
  links: string[];
  /** How many of those are headings. */
  teasers: number;
}

/** A page is known by its start. */
const MAX_CHARS = 50_000;
/** A shorter line is a label. */
const SENTENCE = 30;
/** A line or row that is made of a link and this much more describes the link. */
const CAPTION = 120;

const IMAGE = /!\[[^\]\n]{0,500}\]\([^)\n]{0,2000}\)/g;
const LINK =
  /\[((?:\\.|[^[\]\\\n]){0,500})\]\(<?((?:\\.|\([^()\s]{0,200}\)|[^()\s>\\]){1,2000})>?(?: "[^"\n]{0,500}")?\)/g;
const ITEM = /^\s*(?:[-*+|]|\d+\.)\s/;
const NO_LETTER = /[^\p{L}\p{N}]+/gu;
/** One of these says about as much as three letters. */
const DENSE = /[\p{sc=Han}\p{sc=Hangul}]/gu;

const sizeOf = (text: string): number => text.replace(NO_LETTER, '').replace(DENSE, '...').length;

export function shapeOf(markdown: string, page: URL): Shape {
  const shape: Shape = { text: 0, linked: 0, prose: 0, links: [], teasers: 0 };
  // A link to a place in a page, as each post of a thread has, is no teaser.
  const leadsAway = (href: string): boolean =>
    href.startsWith(`${page.origin}/`) && href !== page.href && !href.includes('#');
  let [isCode, isExcerpt] = [false, false];

  for (const line of markdown.slice(0, MAX_CHARS).replace(IMAGE, '').split('\n')) {
    let linked = 0;
    const text = line.replace(LINK, (_, label: string, href: string) => {
      if (leadsAway(href) && shape.links.push(href)) linked += sizeOf(label);
      return label;
    });
    const size = sizeOf(text);
    const own = size - linked;
    shape.text += size;
    shape.linked += linked;

    if (/^\s*(?:```|~~~)/.test(line)) isCode = !isCode;
    else if (isCode) shape.prose += isExcerpt ? 0 : size;
    else if (/^(?:[-*] |\d+\. )?\s*#+ /.test(line)) {
      isExcerpt = linked > own;
      shape.teasers += Number(isExcerpt);
    } else if (!isExcerpt && own >= (linked > 0 && ITEM.test(line) ? CAPTION : SENTENCE) && own > linked)
      shape.prose += own;
  }
  return shape;
}
