import { MISSING_HEADING, MISSING_SENTENCE, MISSING_WORDS } from './phrases/soft-404.ts';
import { says, type Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

/** The most other prose that a missing page has: with a sentence that says so, with a heading, and with both. */
const ROOM = { sentence: 200, heading: 300, both: 2000 };

export function findSoft404(page: Reading): Verdict | null {
  if (page.prose > ROOM.both) return null;
  const headings = page.headings();
  const heading = headings.find(saysMissing);
  const sentence = page
    .notices()
    .find((notice) => page.isOwn(notice.block) && says(notice, MISSING_SENTENCE) && notice.text !== heading);
  const own = page.notices().filter(({ block }) => page.isOwn(block));
  // A bare number may be the name of an item or a page, so it counts only with more, or with nothing else at all.
  const hasNumber = headings.includes('404');
  const line = own.slice(0, 3).find(({ text, block }) => block.linkLength === 0 && saysMissing(text));
  const evidence = heading ?? sentence?.text ?? line?.text;
  if (evidence === undefined) {
    const isBare = hasNumber && page.survey.blocks.length === 1 && own[0]?.text === '404';
    return isBare ? { outcome: 'soft_404', reason: 'The page says only "404".' } : null;
  }
  const room = sentence && (heading || hasNumber) ? ROOM.both : heading ? ROOM.heading : ROOM.sentence;
  if (page.proseBesides(MISSING_SENTENCE) >= room) return null;
  return { outcome: 'soft_404', reason: `The page says that it does not exist: ${quote(evidence)}` };
}

export function saysMissing(heading: string): boolean {
  return heading.length < 100 && MISSING_WORDS.test(heading) && MISSING_HEADING.test(heading);
}
