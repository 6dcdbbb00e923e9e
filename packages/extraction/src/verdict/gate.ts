import { Landmark } from '../content/layout/landmarks.ts';
import { says, type Notice, type Reading } from './reading.ts';

/** Up to this much prose, a page may be a teaser wherever its gate stands. */
export const TEASER = 600;
/** A gate cuts the text short: it stands within this many blocks of the end, and little prose follows it. */
const REACH = 8;
const MOST_PROSE_AFTER = 300;
const SHORT_GATE = 160;

const MARGIN = Landmark.NAVIGATION | Landmark.FOOTER | Landmark.ASIDE | Landmark.HEADER;
const OVERLAY = Landmark.HIDDEN | Landmark.DIALOG | Landmark.NOSCRIPT;
const BREAKS_OFF = /(?:…|\.\.\.)\]?$/;

/**
 * The notice that stands where the rest of the text should be. One in a margin concerns other pages, and an overlay
 * on a whole article withholds nothing.
 */
export function findGate(page: Reading, demand: RegExp): Notice | undefined {
  const { blocks, proseBefore } = page.survey;
  const end = blocks.findLastIndex((block, index) => page.kept[index] && block.proseLength > 0);
  const isTeaser = page.prose < TEASER;
  const candidates = isTeaser ? page.notices() : page.noticesIn(Math.max(0, end - REACH), end + REACH);
  return candidates.find((notice) => {
    if (!says(notice, demand)) return false;
    const { index, block } = notice;
    if (block.box.landmarks & (MARGIN | OVERLAY) && !isCutShort(page, demand)) return false;
    if (isTeaser) return true;
    const following = proseBefore[end + 1]! - proseBefore[index + 1]!;
    // A long text may itself end on the subject of paywalls, but then in a paragraph like all its others.
    const isInText = block.length > SHORT_GATE && page.survey.samePath[index]!.count > 2;
    return following < MOST_PROSE_AFTER && !isInText;
  });
}

/** The page has no prose of its own, or its prose trails off. */
function isCutShort(page: Reading, demand: RegExp): boolean {
  if (page.prose >= TEASER) return false;
  const own = page.notices().filter(({ block }) => page.isOwn(block) && block.proseLength > 0);
  const ownBlocks = page.survey.blocks.filter((block) => page.isOwn(block));
  return own.some(({ text }) => BREAKS_OFF.test(text)) || (ownBlocks.length < 3 && page.proseBesides(demand) === 0);
}
