import { Landmark } from '../content/layout/landmarks.ts';
import { MARGIN, UNSEEN } from './own.ts';
import { says, type Notice, type Reading } from './reading.ts';

/** Up to this much prose, a page may be a teaser wherever its gate stands. */
export const TEASER = 600;
/** A gate stands within this many blocks of the text's end. Offers may follow it, but the text does not resume. */
const REACH = 8;
const MOST_BLOCKS_AFTER = 40;
const MOST_PROSE_AFTER = 900;
const MOST_TEXT_RESUMED = 300;
const SHORT_GATE = 160;
/** In words. */
const LONGEST_LEAD = 3;

export const BREAKS_OFF = /(?:…|\.\.\.)\]?$/;

/**
 * The notice that stands where the rest of the text should be. One in a margin concerns other pages, and an overlay
 * on a whole article withholds nothing.
 */
export function findGate(page: Reading, demand: RegExp, also?: (notice: Notice) => boolean): Notice | undefined {
  const { blocks } = page.survey;
  const end = blocks.findLastIndex((block, index) => page.kept[index] && block.proseLength > 0);
  const isTeaser = page.prose < TEASER;
  const candidates = isTeaser ? page.notices() : page.noticesIn(earliestGate(page, end), end + REACH);
  return candidates.find((notice) => {
    if (!says(notice, demand) || page.isInCard(notice.index) || also?.(notice) === false) return false;
    if (page.isInSeries(notice.index) || isPassingMention(page, notice, demand)) return false;
    if (isAside(notice) && !isCutShort(page, demand)) return false;
    return isTeaser || endsText(page, notice, end);
  });
}

function earliestGate({ survey: { proseBefore } }: Reading, end: number): number {
  let start = Math.max(0, end - REACH);
  const isNear = (index: number): boolean => proseBefore[end + 1]! - proseBefore[index]! < MOST_PROSE_AFTER;
  while (start > Math.max(0, end - MOST_BLOCKS_AFTER) && isNear(start)) start--;
  return start;
}

/** In a paragraph like the text's others, a gate comes straight to the point or speaks to the reader. */
function isPassingMention({ survey }: Reading, { text, index, block }: Notice, demand: RegExp): boolean {
  if (survey.samePath[index]!.count < 2 || block.links > 0) return false;
  const lead = text
    .slice(0, text.search(demand))
    .split(/[.!?:] /)
    .at(-1)!;
  return lead.trim().split(' ').length > LONGEST_LEAD && !/\b(?:you|your|please|sorry|sie|vous)\b/i.test(lead);
}

/** An article's own `aside` or `footer` is where some publishing tools put their gate. */
function isAside({ block: { box } }: Notice): boolean {
  const margin = box.landmarks & Landmark.ARTICLE ? Landmark.NAVIGATION | Landmark.HEADER : MARGIN;
  return (box.landmarks & (margin | UNSEEN | Landmark.NOSCRIPT)) !== 0;
}

function endsText(page: Reading, { index, block }: Notice, end: number): boolean {
  const { blocks, samePath } = page.survey;
  // A long text may itself end on the subject of paywalls, but then in a paragraph like all its others.
  if (block.length > SHORT_GATE && samePath[index]!.count > 2) return false;
  const text = new Set(
    blocks.flatMap((one, at) => (at < index && page.kept[at] && one.proseLength > 0 ? [one.box.path] : [])),
  );
  let [following, resumed] = [0, 0];
  for (let at = index + 1; at <= end; at++) {
    const { proseLength, box } = blocks[at]!;
    if (!page.isInCard(at)) following += proseLength;
    if (text.size === 0 || text.has(box.path)) resumed += proseLength;
  }
  return following < MOST_PROSE_AFTER && resumed < MOST_TEXT_RESUMED;
}

/** The page has no prose of its own, or its prose trails off. */
function isCutShort(page: Reading, demand: RegExp): boolean {
  if (page.prose >= TEASER) return false;
  const trailsOff = ({ text, block, index }: Notice): boolean =>
    block.proseLength > 0 && BREAKS_OFF.test(text) && !page.isInCard(index);
  return (
    page.ownNotices().some(trailsOff) ||
    (page.own().length < 3 && page.proseBesides(demand) === 0 && !page.ownNotices().some(isStatement))
  );
}

const isStatement = ({ text }: Notice): boolean => /\p{L}{2}[.。]$/u.test(text);
