import { resolve } from 'node:path';
import { layoutOf, OutputFolder } from '@gleaner/folder';
import { readBatches } from '@gleaner/results';
import { exportCrawl as exportPieces, exportFolder, type ExportFormat } from '@gleaner/results/export';
import { namesFolder } from '@gleaner/results/folder';
import { count } from '@gleaner/results/wording';
import { hasEnded } from '@gleaner/schema';
import type { Call } from '../arguments/call.ts';
import { UsageError } from '../arguments/usage-error.ts';
import { claimFolder } from '../delivery/plan.ts';
import { print, say } from '../terminal/streams.ts';

/** Gives the records that a crawl has now, and leaves the crawl as it is. */
export async function exportCrawl({ flags, operands: [id] }: Call): Promise<number> {
  const { out, format = 'jsonl' } = flags;
  if (out && flags.format)
    throw new UsageError('--out writes a folder of Markdown; redirect stdout to save a --format.');
  if (flags.json && format !== 'jsonl') throw new UsageError('--json and --format contradict each other.');
  if (format.endsWith('zip') && process.stdout.isTTY) throw new UsageError('Redirect a zip to a file: > pages.zip');
  if (format === 'warc' && process.stdout.isTTY) throw new UsageError('Redirect a WARC to a file: > pages.warc.gz');

  if (flags.server === undefined && namesFolder(id!)) {
    if (out) throw new UsageError("--out takes a crawl's id; a folder can simply be copied.");
    for await (const piece of exportFolder(id!, format as ExportFormat)) await print(piece);
    return 0;
  }

  const { withStack } = await import('../stack.ts');
  return withStack(flags, {}, async (stack) => {
    const crawl = await stack.crawls.get(id!);
    if (out) {
      const folder = new OutputFolder(resolve(out), layoutOf('crawl', crawl.urls));
      claimFolder(stack, folder);
      for await (const pages of readBatches(stack.crawls, crawl.id)) folder.write(pages, crawl.options);
      for (const note of folder.finish()) say(note);
    }
    if (flags.json || !out) {
      for await (const piece of exportPieces(stack.crawls, crawl.id, format as ExportFormat)) await print(piece);
    }
    if (!hasEnded(crawl.status))
      say(`The crawl is ${crawl.status}, with ${count(crawl.counts.pending, 'page')} to go.`);
    return 0;
  });
}
