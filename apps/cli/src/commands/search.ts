import { type Hit, type SearchResult, searchSchema } from '@gleaner/schema';
import { FolderReader, namesFolder } from '@gleaner/search/folder';
import type { Call, Flags } from '../arguments/call.ts';
import { UsageError } from '../arguments/usage-error.ts';
import { printJson } from '../delivery/printing.ts';
import { print, say } from '../terminal/streams.ts';

export async function search({ flags, operands: [place = '', ...words] }: Call): Promise<number> {
  if (words.length === 0) throw new UsageError('Usage: gleaner search DIR|ID WORDS…');
  const { error, data } = searchSchema.safeParse({ q: words.join(' '), limit: flags.hits });
  if (error) {
    const { path, message } = error.issues[0]!;
    throw new UsageError(`${path[0] === 'q' ? 'WORDS' : '--hits'}: ${message}.`);
  }
  const { hits } = await find(place, data, flags);
  if (flags.json) await printJson(hits);
  else await print(hits.map(textOf).join('\n'));
  if (hits.length === 0) say('No page holds these words.');
  return 0;
}

async function find(place: string, { q, limit }: { q: string; limit: number }, flags: Flags): Promise<SearchResult> {
  if (flags.server === undefined && namesFolder(place)) return new FolderReader(place).search(q, { limit });
  const { withStack } = await import('../stack.ts');
  return withStack(flags, {}, ({ crawls }) => crawls.search(place, q, { limit }));
}

function textOf({ url, title, headings, snippet }: Hit): string {
  // A page's first heading is as a rule its title, less the site's name.
  const isTitled = !title || (headings[0] !== undefined && title.includes(headings[0]));
  const path = isTitled ? headings : [title, ...headings];
  return `${[url, path.join(' > '), snippet].filter(Boolean).join('\n  ')}\n`;
}
