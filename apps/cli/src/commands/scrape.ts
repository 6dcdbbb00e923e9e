import { scrapeRequest } from '@gleaner/schema';
import { withCookies } from '../arguments/access.ts';
import type { Call, Flags } from '../arguments/call.ts';
import { requestOf } from '../arguments/request.ts';
import { UsageError } from '../arguments/usage-error.ts';
import { launch } from '../delivery/launch.ts';
import type { Inputs } from '../delivery/plan.ts';
import { noteUnseenFlags } from '../delivery/unseen-flags.ts';
import { say } from '../terminal/streams.ts';

export async function scrape(call: Call): Promise<number> {
  const { flags, operands } = call;
  if (flags.input === undefined) {
    if (operands.length === 0) throw new UsageError('scrape needs URLs, or --input FILE.');
    const stray = (['url-field', 'output-field', 'encoding', 'sheet'] as const).find((name) => name in flags);
    if (stray) throw new UsageError(`--${stray} needs --input.`);
  } else if (operands.length > 0) {
    throw new UsageError('scrape takes URLs or --input, not both.');
  }

  const inputs = flags.input === undefined ? { urls: operands } : await readRecords(flags.input, flags);
  const request = await withCookies(flags, requestOf(flags, scrapeRequest(inputs.urls)));
  noteUnseenFlags(flags);
  return launch(call, { command: 'scrape', request, out: flags.out, inputs });
}

async function readRecords(path: string, flags: Flags): Promise<Inputs> {
  const [{ readInput }, { stringifyExact }] = await Promise.all([
    import('../input/index.ts'),
    import('@gleaner/steps'),
  ]);
  const { records, urlField, encoding } = await readInput(path, {
    urlField: flags['url-field'],
    encoding: flags.encoding,
    sheet: flags.sheet,
  });
  if (encoding === 'Windows-1252' && !flags.quiet) say('The input is read as Windows-1252; --encoding names another.');
  const outputField = flags['output-field'] ?? 'crawl';
  const urls = records.map((record) => (typeof record[urlField] === 'string' ? record[urlField] : ''));
  return { urls, records: records.map(stringifyExact), outputField };
}
