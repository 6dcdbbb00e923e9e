import { Tag } from '../content/layout/tags.ts';
import { ADVICE, APOLOGY, MISSING_HEADING, MISSING_SENTENCE, MISSING_WORDS } from './phrases/soft-404.ts';
import { says, type Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

/** The most other prose that a missing page has: with a sentence that says so, with a heading, and with both. */
const ROOM = { sentence: 200, heading: 300, both: 2000 };
/** Under such a heading there may be this much, if it tells the visitor what to try. */
const MOST_ADVICE = 700;
/** Below this, the text has begun, and a sentence is about something else: an embedded video, say. */
const MOST_PROSE_ABOVE = 60;

export function findSoft404(page: Reading): Verdict | null {
  if (page.prose > ROOM.both) return null;
  const headings = page.headings();
  const heading = headings.find(saysMissing);
  const own = page.ownNotices();
  const sentence = own.find(
    (notice) => says(notice, MISSING_SENTENCE) && notice.text !== heading && !page.isInCard(notice.index),
  );
  // A bare number may be the name of an item or a page, so it counts only with more, or with nothing else at all.
  const hasNumber =
    headings.includes('404') ||
    own.slice(0, 3).some(({ text, block }) => text === '404' && block.linkLength === 0 && block.box.tag !== Tag.CELL);
  const line = own.slice(0, 3).find(({ text, block }) => block.linkLength === 0 && saysMissing(text));
  const apology = hasNumber ? own.slice(0, 5).find(({ text }) => APOLOGY.test(text)) : undefined;
  const evidence = heading ?? sentence?.text ?? line?.text ?? (apology && `404 ${apology.text}`);
  if (evidence === undefined) {
    const isBare =
      hasNumber &&
      own.length === 1 &&
      own[0]!.text === '404' &&
      (page.survey.blocks.length === 1 || headings[0] === '404');
    return isBare ? { outcome: 'soft_404', reason: 'The page says only "404".' } : null;
  }
  if (!heading && !hasNumber) {
    const above = own.slice(0, own.indexOf((sentence ?? line)!));
    if (above.reduce((sum, { block }) => sum + block.proseLength, 0) > MOST_PROSE_ABOVE) return null;
  }
  const room = sentence && (heading || hasNumber) ? ROOM.both : heading ? ROOM.heading : ROOM.sentence;
  const prose = page.proseBesides(MISSING_SENTENCE);
  const isAdvice =
    heading &&
    prose < MOST_ADVICE &&
    page.proseBesides(ADVICE) < ROOM.sentence / 2 &&
    !page.own().some(({ box }) => box.tag === Tag.CODE);
  if (prose >= room && !isAdvice) return null;
  return { outcome: 'soft_404', reason: `The page says that it does not exist: ${quote(evidence)}` };
}

export function saysMissing(heading: string): boolean {
  return heading.length < 100 && MISSING_WORDS.test(heading) && MISSING_HEADING.test(heading);
}
