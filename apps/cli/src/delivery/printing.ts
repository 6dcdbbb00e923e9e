import { isMapped } from '@gleaner/results';
import { bodyOf, pageText } from '@gleaner/results/files';
import { type CrawlOptions, isFolded, type PageRecord } from '@gleaner/schema';
import { print, say } from '../terminal/streams.ts';

/** Writes a batch of records to stdout in one of its forms. */
export type Printer = (pages: PageRecord[]) => Promise<void>;

export const printJson = (records: object[], write: (record: object) => string = JSON.stringify): Promise<void> =>
  print(records.map((record) => `${write(record)}\n`).join(''));

/** The rows of the CSV export, with the header before the first. */
export async function csvPrinter(options: CrawlOptions): Promise<Printer> {
  const table = (await import('@gleaner/results/csv')).csvTable(options);
  let { header } = table;
  return (pages) => {
    const text = header + table.rows(pages);
    header = '';
    return print(text);
  };
}

/** A bot wall's or a login form's text would pass for content further down a pipe. */
const hasText = ({ outcome, markdown }: PageRecord): boolean =>
  Boolean(markdown) && ['ok', 'little_content', 'paywall'].includes(outcome);

/** One page is printed bare. Of several, each has front matter that says which it is. */
export function markdownPrinter(several: boolean): Printer {
  return (pages) =>
    print(
      pages
        .filter((page) => hasText(page) && !isFolded(page))
        .map((page) => (several ? `${pageText(page)}\n` : bodyOf(page)))
        .join(''),
    );
}

export function urlPrinter(quiet: boolean): Printer {
  return async (pages) => {
    await print(
      pages
        .filter(isMapped)
        .map(({ url }) => `${url}\n`)
        .join(''),
    );
    for (const { outcome, status, url, redirectsTo } of quiet ? [] : pages.filter((page) => !isMapped(page))) {
      say([outcome, status, url, redirectsTo && `-> ${redirectsTo}`].filter(Boolean).join(' '));
    }
  };
}
