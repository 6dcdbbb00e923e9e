import { lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Crawl, crawlSchema, GleanerError, optionsOf, parseCrawlRequest } from '@gleaner/schema';
import * as z from 'zod';

const NAME = 'crawl.json';

/** `anchors` is null for a crawl that ran on a server, which still has it. */
export interface LastCrawl {
  crawl: Crawl;
  anchors: string[] | null;
}

const lastCrawlSchema = z.object({ crawl: crawlSchema, anchors: z.array(z.string()).nullable() });

/** Keeps the crawl's options and counts beside its baseline. They hold no secrets. */
export function saveLastCrawl(state: string, last: LastCrawl): void {
  rmSync(join(state, NAME), { force: true, recursive: true });
  writeFileSync(join(state, NAME), JSON.stringify(last), { flag: 'wx' });
}

/** Of the crawls into a folder, the one that ended last, with its own folder of state. */
export function readLastCrawl(root: string): LastCrawl & { state: string } {
  const states = lstatSync(join(root, '.gleaner'), { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(join(root, '.gleaner'), { withFileTypes: true }).filter((entry) => entry.isDirectory())
    : [];
  const [newest] = states
    .map(({ name }) => join(root, '.gleaner', name))
    .map((state) => ({ state, stats: lstatSync(join(state, NAME), { throwIfNoEntry: false }) }))
    .filter(({ stats }) => stats?.isFile())
    .sort((a, b) => b.stats!.mtimeMs - a.stats!.mtimeMs);
  try {
    const { crawl, anchors } = lastCrawlSchema.parse(JSON.parse(readFileSync(join(newest!.state, NAME), 'utf8')));
    const options = optionsOf(parseCrawlRequest({ ...crawl.options, urls: [''] }));
    return { crawl: { ...crawl, options }, anchors, state: newest!.state };
  } catch {
    throw new GleanerError('not_found', `${root} does not say how it was crawled. Crawl into it again, and then ask.`);
  }
}
