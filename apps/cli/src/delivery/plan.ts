import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Layout, shortHash } from '@gleaner/folder';
import type { Stack } from '@gleaner/runtime';
import { isLocked, releaseLock, takeLock } from '@gleaner/runtime/lock';
import { GleanerError, isLasting, messageOf } from '@gleaner/schema';
import { say } from '../terminal/streams.ts';

/** Where a command's results go. It is the crawl's memo, so that `resume` finishes the same delivery. */
export type Plan = {
  command: 'crawl' | 'map' | 'scrape';
  /** An absolute path. */
  out?: string | undefined;
  json?: true | undefined;
  csv?: true | undefined;
  /** No page is printed. */
  silent?: true | undefined;
  layout: Layout;
  /** The folder's files that the crawl does not cover are deleted. */
  prunes?: true | undefined;
  /** The crawl has a webhook, whose events are owed too. */
  posts?: true | undefined;
  /** The crawl's baseline was brought in from the output folder, and goes when the crawl does. */
  borrows?: true | undefined;
};

/** What `scrape` answers, in order. It is too large for a memo, and may hold passwords. */
export interface Inputs {
  urls: string[];
  /** With `--input`, the record of each URL, as JSON that keeps every number as it was written. */
  records?: string[];
  outputField?: string | undefined;
}

export interface Delivery {
  plan: Plan;
  inputs?: Inputs | undefined;
}

/** An id may come from the user or from a server, so it is not used as a name. */
const folderOf = ({ settings }: Stack, name: string): string => join(settings.dataDir, 'deliveries', shortHash(name));
const noteOf = (stack: Stack, id: string): string => join(folderOf(stack, id), 'delivery.json');

/** Keeps in the data folder what the memo cannot: a scrape's inputs, and anything about a server's crawl. */
export function remember(stack: Stack, id: string, delivery: Delivery): void {
  if (stack.local && !delivery.inputs) return;
  try {
    mkdirSync(folderOf(stack, id), { recursive: true, mode: 0o700 });
    writeFileSync(`${noteOf(stack, id)}.new`, JSON.stringify(delivery), { mode: 0o600 });
    renameSync(`${noteOf(stack, id)}.new`, noteOf(stack, id));
  } catch (error) {
    say(`If this is interrupted, "gleaner resume" cannot finish its output: ${messageOf(error)}`);
  }
}

/** Null if no command is delivering the crawl, as when it came through the API. */
export async function recall(stack: Stack, id: string): Promise<Delivery | null> {
  try {
    return JSON.parse(readFileSync(noteOf(stack, id), 'utf8')) as Delivery;
  } catch {
    const plan = (await stack.local?.engine.crawls.memo(id)) as Plan | undefined;
    return plan?.command ? { plan } : null;
  }
}

export function forget(stack: Stack, name: string): void {
  if (existsSync(folderOf(stack, name))) rmSync(folderOf(stack, name), { recursive: true, force: true });
}

/** Marks `name` as this process's for as long as it lives. False if it is another's. */
export function claim(stack: Stack, name: string): boolean {
  try {
    const lock = takeLock(folderOf(stack, name));
    if (lock.held === null) releaseLock(lock);
    return lock.held !== null;
  } catch {
    // A command that only talks to a server works without a data folder.
    return true;
  }
}

/** Whether the crawl is a command's, and that command has ended without delivering it. */
export async function isOrphan(stack: Stack, id: string): Promise<boolean> {
  if ((await recall(stack, id)) === null || isLocked(folderOf(stack, id))) return false;
  if (!stack.local || !isLasting((await stack.crawls.get(id)).options)) return true;
  // A lasting crawl leaves Redis when it has been delivered.
  return (await stack.local.engine.frontier.read.state(id)) !== null;
}

/** Two runs of one crawl would each take the other's files for its own. */
export function claimFolder(stack: Stack, { state, path }: { state: string; path: string }): void {
  if (!claim(stack, state)) throw new GleanerError('conflict', `Another command is writing the same crawl to ${path}.`);
  process.once('exit', () => forget(stack, state));
}
