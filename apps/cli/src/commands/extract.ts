import { resolve } from 'node:path';
import { OutputFolder, shortHash } from '@gleaner/folder';
import { elapsed } from '@gleaner/results/wording';
import { type Extractors, Threads } from '@gleaner/runtime/offline';
import { type CrawlOptions, GleanerError, type PageRecord, parseCrawlRequest } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls';
import type { Call, Flags } from '../arguments/call.ts';
import { requestOf } from '../arguments/request.ts';
import { settingsOf } from '../arguments/settings.ts';
import { UsageError } from '../arguments/usage-error.ts';
import { csvPrinter, markdownPrinter, type Printer, printJson } from '../delivery/printing.ts';
import { noteUnseenFlags } from '../delivery/unseen-flags.ts';
import { type Begun, isArchive, recordsOfArchive } from '../extracting/archive.ts';
import { recordOfFile } from '../extracting/file-record.ts';
import { findSources, type Source } from '../extracting/sources.ts';
import { Progress } from '../terminal/progress.ts';
import { print, say } from '../terminal/streams.ts';
import { headline, Tally } from '../terminal/summary.ts';

/** More than a thread takes at once, so that the pool sees a backlog and grows. It also bounds the memory. */
const FILES_AHEAD_A_THREAD = 16;
const MAX_BYTES_AHEAD = 64 * 1024 * 1024;

export async function extract({ flags, operands }: Call): Promise<number> {
  const startedAt = Date.now();
  const settings = settingsOf(flags);
  const threads = new Threads(settings);
  const pool = threads.newPool();
  pool.warm();
  const extractors = { pool, plugins: await threads.loadPlugins() };
  const options = parseCrawlRequest(requestOf(flags, { urls: [''] }));
  if (flags.keep || flags.drop || flags.field)
    (await import('@gleaner/extraction/selectors')).checkSelectors(options.selectors, options.fields);
  noteUnseenFlags(flags);
  const { sources, home } = findSources(operands, flags.url && baseOf(flags.url));
  if (sources.length === 0)
    throw new GleanerError('not_found', 'There is no HTML, PDF, office, EPUB or text file there.');

  const folder = flags.out ? new OutputFolder(resolve(flags.out), { key: shortHash(`extract ${home}`), home }) : null;
  const archives = new Set<string>();
  for (const source of sources) if (await isArchive(source)) archives.add(source.url);
  const printer = await printerOf(flags, options, sources.length > 1 || archives.size > 0);
  const ahead = settings.workerThreads * FILES_AHEAD_A_THREAD;
  let isWhole = true;
  const tally = new Tally();
  const progress = new Progress(Boolean(flags.quiet));
  try {
    for await (const record of inOrder(extractors, { sources, archives }, options, ahead)) {
      folder?.write([record]);
      await printer?.([record]);
      tally.add(record);
      // An archive has a record of its own only if it is damaged.
      if (archives.has(record.url)) isWhole = false;
      const total = Math.max(sources.length, tally.total);
      const counts = { total, done: tally.total, pending: total - tally.total };
      progress.update({ status: 'running', counts, outcomes: tally.outcomes });
    }
  } finally {
    progress.stop();
  }

  const notes = folder?.finish() ?? [];
  const succeeded = isWhole && Boolean(tally.outcomes.ok);
  if (!flags.quiet || !succeeded) {
    const first = headline('Extracted', archives.size > 0 ? 'page' : 'file', tally, elapsed(Date.now() - startedAt));
    for (const line of [first, ...tally.reasons(), ...notes]) say(line);
  }
  if (folder && !printer) await print(`${folder.path}\n`);
  return succeeded ? 0 : 1;
}

/** Null if the records go only to a folder. */
async function printerOf(flags: Flags, options: CrawlOptions, several: boolean): Promise<Printer | null> {
  if (flags.csv) return csvPrinter(options);
  if (flags.json) return printJson;
  return flags.out ? null : markdownPrinter(several);
}

function baseOf(text: string): string {
  const parsed = parseStartUrl(text);
  if ('error' in parsed) throw new UsageError(`--url: ${parsed.error}`);
  return parsed.url.href;
}

async function* inOrder(
  extractors: Extractors,
  { sources, archives }: { sources: Source[]; archives: Set<string> },
  options: CrawlOptions,
  ahead: number,
): AsyncGenerator<PageRecord> {
  const started: Begun[] = [];
  const heldBytes = (): number => started.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  for (const source of sources) {
    const records = archives.has(source.url)
      ? recordsOfArchive(extractors, source, options)
      : [{ record: recordOfFile(extractors, source, options) }];
    for await (const begun of records) {
      // A failure of the pool is thrown when this record's turn comes.
      begun.record.catch(() => {});
      started.push(begun);
      while (started.length > ahead || heldBytes() > MAX_BYTES_AHEAD) yield started.shift()!.record;
    }
  }
  for (const { record } of started) yield record;
}
