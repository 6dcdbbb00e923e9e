import type { Explanation, Survey } from '@gleaner/schema';
import { count, shortened, tallied } from './wording.ts';

// Explanations and surveys as lines of text, for a terminal or a model.

/** A group is worth naming in a summary from this size on. */
const LARGE_GROUP = 10;
const GROUPS_IN_SUMMARY = 5;

type LeftOut = Survey['leftOut'][number];

export function explanationLines({ url, reason, path, verdict, remedy }: Explanation): string[] {
  const heading = verdict === 'taken' ? 'The way to it:' : 'The way to the page that links to it:';
  const hasWay = path.length > (verdict === 'taken' ? 1 : 0);
  return [
    url,
    reason,
    ...(hasWay ? [heading, ...path.map((step) => `  ${step}`)] : []),
    ...(remedy ? [`To take it: ${remedy.flag}`] : []),
  ];
}

function groupLine({ count: size, pattern }: Survey['taken'][number], complete: boolean): string {
  return `${`${count(size)}${complete ? '' : '+'}`.padStart(9)}  ${shortened(pattern, 120)}`;
}

function leftOutLine(group: LeftOut, complete: boolean): string {
  return `${groupLine(group, complete)}  ${group.reason}${group.remedy ? `; ${group.remedy.flag} takes it` : ''}`;
}

function nearCopyLines({ nearCopies }: Survey): string[] {
  return nearCopies.map(({ folders, pages }) => {
    const paths = folders.map((folder) => shortened(new URL(folder).pathname, 120));
    return `These folders are near copies, with ${count(pages, 'page')} in all; --exclude leaves one out: ${paths.join(' ')}`;
  });
}

/** What a crawl's summary adds: its large groups that were left out, and its near copies. */
export function surveyNotes(survey: Survey): string[] {
  const large = survey.leftOut.filter((group) => group.count >= LARGE_GROUP).slice(0, GROUPS_IN_SUMMARY);
  return [...large.map((group) => leftOutLine(group, survey.complete)), ...nearCopyLines(survey)];
}

export function previewLines(survey: Survey): string[] {
  const { read, outcomes, complete, taken, leftOut } = survey;
  const extent = complete ? 'That is the whole crawl.' : 'The crawl would find more.';
  return [
    `Read ${count(read, 'page')}${read > 0 ? `: ${tallied(outcomes)}` : ''}. ${extent}`,
    ...(taken.length > 0 ? ['It would take:', ...taken.map((group) => groupLine(group, complete))] : []),
    ...(leftOut.length > 0 ? ['It would leave out:', ...leftOut.map((group) => leftOutLine(group, complete))] : []),
    ...nearCopyLines(survey),
  ];
}
