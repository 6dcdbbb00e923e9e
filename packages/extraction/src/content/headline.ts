import type { AnyNode, Element } from 'domhandler';
import { keyOf, oneLine } from '../html/text.ts';
import { isHomePage } from '../html/title.ts';
import { isUnseen } from './furniture.ts';
import { Landmark } from './layout/landmarks.ts';
import type { Block, Box } from './layout/parts.ts';
import { isHeading, Tag } from './layout/tags.ts';
import { lengthOf, wordsOf } from './layout/text.ts';
import { Genre } from './model/declared.ts';
import type { Survey } from './model/survey.ts';
import { nodesOfBlock, textOfBlock } from './nodes.ts';
import type { KeptBlocks } from './selection.ts';

/** What a page calls itself: the blocks from `start` to `end`, or words that only its metadata holds. */
export type Headline =
  | { source: 'shown'; start: number; end: number; nodes: AnyNode[] }
  | { source: 'declared'; text: string }
  | { source: 'none' };

const LONGEST = 300;
const TITLE_PARTS = / [-|–—·•»«:/~]{1,2} |[|｜]| ?_ ?/;
const LOGO = /logo|brand|(site|blog)[_-]?name|site[_-]?title/i;
const HEADLINE_NAME = /title|titel|titre|titulo|headline|heading/i;
const MARGINS = Landmark.NAVIGATION | Landmark.FOOTER | Landmark.DIALOG | Landmark.COMMENTS;
/** A candidate's score must pass this: an `h1` above the text does, and so does any line that repeats the title. */
const BAR = 0.75;
const FIRST_RANK = 0.85;
/** In boxes, from a heading down to its text. */
const DEEPEST_LINE = 4;
/** Any two lines share a word or so. */
const CHANCE_LIKENESS = 0.3;
/** In letters of kept text. A headline may follow a kicker or a caption, but not the text itself. */
const LONGEST_PREAMBLE = 400;

/** Chooses among the page's headings and the lines that repeat its title, by their words, rank and place. */
export function findHeadline({ survey, kept, isPlain }: KeptBlocks): Headline {
  const { blocks, declared } = survey;
  const first = kept.indexOf(1);
  if (first < 0) return { source: 'none' };
  const names = namesOf(survey);
  const known = new Set(names.flat());
  const site = siteOf(survey);
  const headings = headingsAround(survey);
  const total = blocks.reduce((sum, block, index) => sum + kept[index]! * block.length, 0);
  const textAt = Math.max(
    first,
    blocks.findIndex((block, index) => kept[index] && block.proseLength > 0 && !isHeading(block.box.tag)),
  );

  let best: Headline = { source: 'none' };
  let bestScore = BAR;
  let keptBefore = 0;
  for (let index = 0; index < blocks.length; keptBefore += kept[index]! * blocks[index++]!.length) {
    // On a plain page, a later `h1` opens another section, whatever the title says.
    if (isPlain && best.source === 'shown' && index > Math.max(textAt, best.end)) break;
    const lateness = keptBefore > LONGEST_PREAMBLE ? 0.3 + (0.4 * keptBefore) / total : 0;
    if (index > first && 1 + FIRST_RANK - lateness <= bestScore) break;
    const block = blocks[index]!;
    const heading = headings[block.box.index] ?? null;
    const isCandidate = heading ? heading.start === index : known.has(survey.words[block.wordsStart]!);
    if (!isCandidate || (heading ?? block).length > LONGEST) continue;
    const end = heading?.end ?? index + 1;
    const last = blocks[end - 1]!;
    const words = survey.words.slice(block.wordsStart, last.wordsStart + last.words);
    const isSite = words.length === site.length && words.every((word, at) => word === site[at]);
    const likeness = isSite ? 0 : likenessOf(words, names);
    if (likeness === 0 && !heading) continue;
    const distance = Math.min(0.09, Math.max(0, textAt - end) / 400);
    const opens = index === first ? 0.2 : 0;
    const score = likeness + rankOf(block, heading) + opens - lateness - distance;
    if (score <= bestScore || isLogo(block, survey) || isUnseen(heading ?? block.box)) continue;
    best = { source: 'shown', start: index, end, nodes: heading?.node.children ?? nodesOfBlock(block) };
    bestScore = score;
  }
  const text = oneLine(declared.headline);
  const isDeclared = best.source === 'none' && text !== '' && text.length <= LONGEST && declared.genres & Genre.ARTICLE;
  return isDeclared && total > LONGEST_PREAMBLE ? { source: 'declared', text } : best;
}

/** The words of each title that the page declares, whole and less the site or section at either end. */
function namesOf({ declared }: Survey): number[][] {
  const titles = new Set([declared.headline, declared.title, declared.tabTitle]);
  return [...titles].flatMap((title) => {
    const parts = title.slice(0, 2 * LONGEST).split(TITLE_PARTS, 8);
    const longest = parts.reduce((most, part) => (part.length > most.length ? part : most));
    return [...new Set([parts.join(' '), longest, parts[0]!])].map(wordsOf);
  });
}

/** The words that close the title, if they are far fewer than those that open it. */
function siteOf({ declared }: Survey): number[] {
  const parts = declared.tabTitle.slice(0, 2 * LONGEST).split(TITLE_PARTS, 8);
  const last = parts.at(-1)!;
  return last.length * 2 < parts[0]!.length && !declared.headline.includes(last) ? wordsOf(last) : [];
}

/** From 0 to 1: the best F1 between these words and those of a name. */
function likenessOf(words: number[], names: number[][]): number {
  let best = 0;
  for (const name of names) {
    const shared = Math.min(name.length, words.filter((word) => name.includes(word)).length);
    best = Math.max(best, (2 * shared) / (words.length + name.length || 1));
  }
  return best < CHANCE_LIKENESS ? 0 : best;
}

/** For each box, the heading that it is, or that holds it among a few other lines. */
function headingsAround({ boxes }: Survey): (Box | null)[] {
  const headings: (Box | null)[] = [];
  for (const box of boxes) {
    const outer = box.parent && headings[box.parent.index];
    const isHeld = outer && box.depth - outer.depth < DEEPEST_LINE;
    headings.push(levelOf(box) !== 'none' ? box : isHeld ? outer : null);
  }
  return headings;
}

function levelOf({ tag, node }: Box): 'first' | 'lower' | 'none' {
  if (isHeading(tag)) return tag === Tag.H1 ? 'first' : 'lower';
  const { attribs } = node as Partial<Element>;
  if (attribs?.['role'] !== 'heading') return 'none';
  return attribs['aria-level'] === '1' ? 'first' : 'lower';
}

function rankOf({ box, wrapper, length, linkLength, strongLength }: Block, heading: Box | null): number {
  const isNamed = [box.node as Element, wrapper].some((one) => HEADLINE_NAME.test(one?.attribs?.['class'] ?? ''));
  const line = isNamed || strongLength === length ? -0.05 : -0.3;
  const rank = !heading ? line : levelOf(heading) === 'first' ? FIRST_RANK : 0.15;
  const margin = box.landmarks & MARGINS ? 0.6 : box.landmarks & (Landmark.ASIDE | Landmark.HIDDEN) ? 0.2 : 0;
  const isEntry = !heading && box.landmarks & (Landmark.LIST | Landmark.FIGURE);
  return rank - margin - (isEntry ? 0.3 : 0) - (linkLength > length / 2 ? 0.05 : 0);
}

function isLogo(block: Block, { declared }: Survey): boolean {
  const { box, href, length, linkLength } = block;
  if (linkLength > length / 2 && isHomePage(href)) return true;
  const { class: classes, id } = (box.node as Element).attribs ?? {};
  if (!(box.landmarks & (Landmark.MAIN | Landmark.ARTICLE)) && LOGO.test(`${classes} ${id}`)) return true;
  const isInBanner = (box.landmarks & (Landmark.HEADER | Landmark.MAIN | Landmark.ARTICLE)) === Landmark.HEADER;
  const isSiteName = declared.siteName !== '' && keyOf(textOfBlock(block)) === keyOf(declared.siteName);
  return isSiteName && (isInBanner || keyOf(declared.title) !== keyOf(declared.siteName));
}

/** The kept lines that say the headline again, as a sticky bar, a breadcrumb or a copy for phones does. */
export function findRepeats({ blocks }: Survey, kept: Uint8Array, headline: string): Block[] {
  const [key, length] = [keyOf(headline), lengthOf(headline)];
  return blocks.filter((block, index) => {
    const isLine = block.box.tag !== Tag.CODE && !(block.box.landmarks & Landmark.TABLE);
    // A short name may also head a section, or stand in a list, on its own account.
    const isOwnEntry =
      block.box.tag !== Tag.H1 && (isHeading(block.box.tag) || block.box.tag === Tag.ITEM) && length < 20;
    return kept[index] && block.length === length && isLine && !isOwnEntry && keyOf(textOfBlock(block)) === key;
  });
}
