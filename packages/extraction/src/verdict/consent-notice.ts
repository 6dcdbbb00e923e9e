import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { Landmark } from '../content/layout/landmarks.ts';
import type { Block, Box } from '../content/layout/parts.ts';
import { isHeading, Tag } from '../content/layout/tags.ts';
import { textOfBlock } from '../content/nodes.ts';
import { labelOf } from '../html/nodes.ts';
import { oneLine } from '../html/text.ts';
import { buttonLabel } from './login-form.ts';
import { ANSWERS, ASKS_FIRST, NAMES_CONSENT, NAMES_PURPOSE, POLICY, STATES_USE } from './phrases/consent.ts';
import type { Reading } from './reading.ts';

/** The part of a page that tells of cookies, or asks for consent to them. */
export interface ConsentNotice {
  statement: string;
  blocks: Set<Block>;
  /** Whether it has a button with which to answer. */
  asks: boolean;
  /** It holds the page's headline, or stands in its `main` or with a form of its own, or lies over the page. */
  role: 'headline' | 'body' | 'banner';
}

/** In letters. A wall that lists its purposes is long, but a policy is longer. */
const LONGEST_NOTICE = 4000;
/** A page with this much text on other matters has content, so it does not matter whether it has a notice. */
const MOST_OTHER_TEXT = 900;
const LONGEST_PURPOSE = 100;
const MOST_LINKS = 200;
const MOST_BLOCKS = 400;

const textOf = (block: Block): string => oneLine(textOfBlock(block));
const lengthOf = (blocks: Block[]): number => blocks.reduce((sum, block) => sum + block.length, 0);

/** The notice of a page that has little else. */
export function findConsentNotice(page: Reading): ConsentNotice | null {
  if (page.prose > LONGEST_NOTICE || hasOtherText(page)) return null;
  const { blocks } = page.survey;
  const states = (block: Block): boolean =>
    block.linkLength < block.length / 2 && !isHeading(block.box.tag) && STATES_USE.test(textOf(block));
  const first = page.own().find(states) ?? blocks.slice(0, MOST_BLOCKS).find(states);
  if (!first || page.headings().some((text) => POLICY.test(text))) return null;

  const box = boxAround(first, page);
  const held = box ? blocks.slice(box.start, box.end) : [first];
  const node = (box ?? first.box).node;
  const hasForm = DomUtils.existsOne(({ name }) => name === 'form', [node]);
  const isHeadline = held.some((block) => block.box.tag === Tag.H1);
  const isInBody = hasForm || (first.box.landmarks & Landmark.MAIN) !== 0;
  return {
    statement: textOf(first),
    blocks: new Set(held),
    asks: DomUtils.existsOne(isAnswer, [node]),
    role: isHeadline ? 'headline' : isInBody ? 'body' : 'banner',
  };
}

function hasOtherText(page: Reading): boolean {
  let length = 0;
  for (const block of page.own()) {
    if (!isAboutConsent(block)) length += block.length;
    if (length > MOST_OTHER_TEXT) return true;
  }
  return false;
}

function isAnswer(element: Element): boolean {
  const isControl = element.name === 'a' || element.attribs['role'] === 'button' || 'onclick' in element.attribs;
  const label = isControl ? labelOf(element) : buttonLabel(element);
  return label !== null && ANSWERS.test(oneLine(label).replaceAll('’', "'"));
}

/** The box that holds the statement and its buttons, and any more of the same around that. */
function boxAround(statement: Block, page: Reading): Box | null {
  const { blocks } = page.survey;
  const at = blocks.indexOf(statement);
  const isWall = page.headings().some((text) => ASKS_FIRST.test(text));
  let found: Box | null = null;
  let [start, end] = [at, at + 1];
  let isAnswered = false;
  for (let box: Box | null = statement.box; box && box.length <= LONGEST_NOTICE; box = box.parent) {
    // Of wrappers around the same text, the outermost holds any button that the others do.
    if (box.parent?.length === box.length) continue;
    const [before, after] = [blocks.slice(box.start, start), blocks.slice(end, box.end)];
    const added = [...before, ...after];
    // A notice that has its buttons is whole, but for the heading of a wall.
    if (isAnswered && (!isWall || added.some(isText))) break;
    const bringsAnswer: boolean = !isAnswered && DomUtils.existsOne(isAnswer, [box.node]);
    if (after.some((block) => block.box.tag === Tag.H1) || box.linkLength > MOST_LINKS) break;
    const otherShare = lengthOf(added.filter(isOnOtherMatters)) / box.length;
    const isMoreOfTheSame = otherShare === 0 && (added.length === 0 || added.some(isText));
    // Purposes stand between the statement and its buttons. What comes before it is the page's own, except on a wall.
    const isItsFrame = bringsAnswer && otherShare <= 0.5 && !before.some(isOnOtherMatters);
    const isItsWall = isWall && (isAnswered || bringsAnswer) && otherShare <= 0.7;
    if (isMoreOfTheSame || isItsFrame || isItsWall) [found, start, end] = [box, box.start, box.end];
    else if (isAnswered || bringsAnswer) break;
    isAnswered ||= bringsAnswer;
  }
  return found;
}

const isText = ({ box, length, linkLength, controlLength }: Block): boolean =>
  !isHeading(box.tag) && linkLength + controlLength < length;

const isOnOtherMatters = (block: Block): boolean => isText(block) && !isAboutConsent(block);

/** Any paragraph may speak of data or partners, so only a short line counts for such a word. */
function isAboutConsent(block: Block): boolean {
  const text = textOfBlock(block);
  return NAMES_CONSENT.test(text) || (block.length <= LONGEST_PURPOSE && NAMES_PURPOSE.test(text));
}
