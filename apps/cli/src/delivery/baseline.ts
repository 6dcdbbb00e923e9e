import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OutputFolder } from '@gleaner/folder';
import type { Stack } from '@gleaner/runtime';
import { type Crawl, type CrawlRequestInput, hasEnded, isLasting, messageOf, nullOn } from '@gleaner/schema';
import { say } from '../terminal/streams.ts';
import { deliveredTo } from './delivered.ts';

// The data folder keeps no copy of a delivered crawl, so what the next run compares with lies in the output folder.
// A server keeps its crawls, so for one of those the id is enough.

const SERVER_CRAWL = 'server-crawl';
/** Names a crawl that has stayed in the store. While it is there, the next one shares its pages and needs no copy. */
const KEPT_CRAWL = 'kept-crawl';

const markOf = ({ id, finishedAt }: Crawl): string => `${id} ${finishedAt}`;

/** Replaces the folder's baseline with this crawl, which has ended. */
export async function saveBaseline({ local }: Stack, { state }: OutputFolder, crawl: Crawl): Promise<void> {
  const { id } = crawl;
  const [next, current] = [join(state, 'baseline.new'), join(state, 'baseline')];
  rmSync(next, { recursive: true, force: true });
  mkdirSync(next);
  if (local) await (await import('@gleaner/folder/baseline')).copyOut(local.engine, id, next);
  else writeFileSync(join(next, SERVER_CRAWL), id);
  if (local && isLasting(crawl.options)) writeFileSync(join(next, KEPT_CRAWL), markOf(crawl));
  rmSync(current, { recursive: true, force: true });
  renameSync(next, current);
}

/** The id of the folder's last crawl, if the store has that as it was delivered. */
export async function keptBaseline({ settings, crawls }: Stack, { state, path }: OutputFolder): Promise<string | null> {
  const file = join(state, 'baseline', KEPT_CRAWL);
  if (!lstatSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) return null;
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return null;
  const mark = readFileSync(file, 'utf8');
  const crawl = await crawls.get(mark.slice(0, 100).split(' ')[0]!).catch(nullOn('not_found'));
  // The folder may have come from someone else, so the data folder must agree.
  return crawl && markOf(crawl) === mark && deliveredTo(settings, crawl.id) === path ? crawl.id : null;
}

/** The id of a crawl that stands for the folder's last one. Null if there was none, or it cannot be used. */
export async function loadBaseline(
  { local, crawls }: Stack,
  { state }: OutputFolder,
  request: CrawlRequestInput,
): Promise<string | null> {
  const folder = join(state, 'baseline');
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return null;
  try {
    const servers = lstatSync(join(folder, SERVER_CRAWL), { throwIfNoEntry: false })?.isFile() ?? false;
    if (servers === Boolean(local)) throw new Error(`it ran ${servers ? 'on' : 'without'} a server`);
    if (local) return await (await import('@gleaner/folder/baseline')).copyIn(local.engine, folder, request);
    const { id, status } = await crawls.get(readFileSync(join(folder, SERVER_CRAWL), 'utf8').slice(0, 100));
    if (!hasEnded(status)) throw new Error(`it is ${status} again`);
    return id;
  } catch (error) {
    say(`Not comparing with the last crawl into this folder: ${messageOf(error)}`);
    return null;
  }
}
