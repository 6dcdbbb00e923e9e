import type { Crawl, CrawlQuery } from '@gleaner/schema';
import type { Call } from '../arguments/call.ts';
import { printJson } from '../delivery/printing.ts';
import { withStack } from '../stack.ts';
import { print, say } from '../terminal/streams.ts';
import { pagesOf, startOf } from './manage.ts';

const row = (id: string, status: string, pages: string, created: string, start: string): string =>
  `${id.padEnd(22)}${status.padEnd(11)}${pages.padStart(15)}  ${created.padEnd(22)}${start}\n`;

function rowOf(crawl: Crawl): string {
  const { id, status, createdAt, name, tags } = crawl;
  const about = [startOf(crawl), name, tags.length > 0 && `[${tags.join(', ')}]`].filter(Boolean).join('  ');
  return row(id, status, pagesOf(crawl), createdAt.replace(/\.\d+/, ''), about);
}

export function list({ flags }: Call): Promise<number> {
  const { name, tag, status, host, schedule } = flags;
  const filters = { name, tag, status, host, schedule } as CrawlQuery;
  return withStack(flags, {}, async ({ crawls }) => {
    let listed = 0;
    for (let cursor: string | undefined, more = true; more;) {
      const batch = await crawls.list({ ...filters, cursor });
      const head = listed === 0 && batch.crawls.length > 0 ? row('ID', 'STATUS', 'PAGES', 'CREATED', 'START') : '';
      await (flags.json ? printJson(batch.crawls) : print(head + batch.crawls.map(rowOf).join('')));
      listed += batch.crawls.length;
      ({ cursor, hasMore: more } = batch);
    }
    if (listed === 0 && !flags.json)
      say(Object.values(filters).some(Boolean) ? 'No crawl fits.' : 'There are no crawls.');
    return 0;
  });
}
