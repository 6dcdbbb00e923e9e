import type { Crawl, PageRecord } from '@gleaner/schema';
import { prose } from '../prose.ts';
import type { Expected } from './growing-site.ts';

/** Says how the records differ from exactly one whole and correct record for each URL. */
export function auditRecords(expected: Map<string, Expected>, records: PageRecord[]): string[] {
  const problems: string[] = [];
  const seen = new Set<string>();
  for (const { url, outcome, status, depth, redirectsTo, reason, title, markdown } of records) {
    if (seen.has(url)) problems.push(`${url} is doubled`);
    seen.add(url);
    const [got, wanted] = [{ outcome, status, depth, redirectsTo }, expected.get(url)].map((each) =>
      JSON.stringify(each),
    );
    const heading = `Page ${new URL(url).pathname}`;
    if (got !== wanted) problems.push(`${url} is ${got} (${reason}), not ${wanted}`);
    else if (outcome === 'ok' && (title !== heading || !markdown?.includes(prose(heading))))
      problems.push(`${url} is not whole`);
  }
  for (const url of expected.keys()) if (!seen.has(url)) problems.push(`${url} is lost`);
  return [...problems, ...auditDuplicates(records)];
}

/** Of the pages with one text, one must be the page, and the others must name it. */
function auditDuplicates(records: PageRecord[]): string[] {
  const read = records.filter(({ outcome }) => outcome === 'ok');
  const pageWith = new Map(read.filter(({ duplicateOf }) => !duplicateOf).map(({ markdown, url }) => [markdown, url]));
  return read.flatMap(({ url, markdown, duplicateOf = url }) => {
    const page = pageWith.get(markdown);
    return page === duplicateOf ? [] : [`${url} stands for ${duplicateOf}, but its text is that of ${page}`];
  });
}

/** Says how a crawl's counts fail to add up, or have gone back since `before`. */
export function auditCounts({ counts, outcomes, status }: Crawl, before: Crawl): string[] {
  const shown = JSON.stringify({ status, counts, outcomes });
  const checks = {
    'do not add up': counts.total === counts.done + counts.pending && counts.pending >= 0,
    'differ from the outcomes': Object.values(outcomes).reduce((sum, count) => sum + count, 0) === counts.done,
    'went back': counts.done >= before.counts.done && counts.total >= before.counts.total,
    'leave pages of a completed crawl pending': status !== 'completed' || counts.pending === 0,
  };
  return Object.entries(checks).flatMap(([complaint, holds]) => (holds ? [] : [`The counts ${complaint}: ${shown}`]));
}
