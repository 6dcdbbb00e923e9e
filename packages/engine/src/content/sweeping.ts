import { isDeepStrictEqual } from 'node:util';
import { crc32 } from 'node:zlib';
import type { Version } from '@gleaner/frontier';
import pLimit from 'p-limit';
import type { Backend } from '../backend.ts';
import { isLive, lookUp } from '../locate.ts';
import type { Family } from './families.ts';
import { crawlFolder, placeOf, segmentsFolder, type Stretch } from './places.ts';
import { keepOnly, segmentKeyOf } from './stretches.ts';

// Deletes the pages of deleted crawls that nothing points to. It takes no lock and keeps no count: it reads what the
// heirs point to, and acts on that only if the family is still as it was. Pointers are handed down and never made up,
// so a page that nothing points to stays so. Any number of sweeps may run, and each may stop at any point.

/** A family with more pointers is swept in several passes, which bounds the memory. */
const POINTERS_A_PASS = 2_000_000;
const BLOBS_AT_ONCE = 16;
const BLOBS_A_BATCH = 1000;

/** By a segment's key: the length of each page that is pointed to, by its offset. */
type Needs = Map<string, Map<number, number>>;
type Share = (segmentKey: string) => boolean;

/** Does the sweeps that deletions have left undone. One that depends on a running crawl waits for its end. */
export async function sweepAll(backend: Backend): Promise<void> {
  const { families } = backend.archive;
  const failures: unknown[] = [];
  for (const founder of new Set((await families.sweeps()).map((asked) => asked.founder)))
    await sweep(backend, founder, { waitsForRuns: true }).catch((error: unknown) => failures.push(error));
  // One damaged family must not keep the others from being swept.
  if (failures.length > 0) throw failures[0];
}

export async function sweep(backend: Backend, founder: string, { waitsForRuns = false } = {}): Promise<void> {
  const { archive } = backend;
  const asked = await archive.families.sweeps(founder);
  // Whoever began a deletion may have died.
  for (const each of asked) await archive.bury(each);

  const family = await archive.families.read(founder);
  const heirs = await Promise.all(family.heirs.map((id) => lookUp(backend, id)));
  // An heir that is nowhere to be seen is being submitted, or runs on another Redis.
  if (heirs.includes(null)) return;
  const isRunning = heirs.some((heir) => isLive(heir!));
  if (isRunning && waitsForRuns) return;

  const pointers = heirs.reduce((sum, heir) => sum + heir!.logLength, 0);
  const holders = await thinOut(backend, founder, family, Math.ceil((pointers + 1) / POINTERS_A_PASS));
  if (!holders) return;
  for (const id of family.deleted.filter((each) => !holders.has(each))) {
    await backend.store.deleteAll(crawlFolder(id));
    // A founder without a mark counts as alive.
    if (id !== founder || !family.hasMembers) await archive.families.forget(founder, id);
  }
  // A running crawl keeps all of its baseline, and will need less once it has ended.
  if (!isRunning) for (const each of asked) await archive.families.endSweep(each);
}

/** Resolves to the deleted crawls that still hold pages, or to null if the family has changed meanwhile. */
async function thinOut(backend: Backend, founder: string, family: Family, passes: number): Promise<Set<string> | null> {
  const deleted = new Set(family.deleted);
  const holders = new Set<string>();
  for (let pass = 0; pass < passes; pass++) {
    const share: Share = (key) => crc32(key) % passes === pass;
    const needs: Needs = new Map();
    const note = (pages: Pick<Version, 'crawlId' | 'blob'>[]): void => {
      for (const { crawlId, blob } of pages) {
        const { holder, key, offset, length } = placeOf(crawlId, blob);
        if (!deleted.has(holder)) continue;
        holders.add(holder);
        if (share(key)) needs.set(key, (needs.get(key) ?? new Map<number, number>()).set(offset, length));
      }
    };
    for (const heir of family.heirs) if (!(await readPointers(backend, heir, note))) return null;
    if (!isDeepStrictEqual(await backend.archive.families.read(founder), family)) return null;
    for (const holder of holders) await keepNeeded(backend, holder, share, needs);
  }
  return holders;
}

/** Gives `note` all that the crawl points to, or may come to. False if some of that may have been missed. */
async function readPointers(
  backend: Backend,
  id: string,
  note: (pages: Pick<Version, 'crawlId' | 'blob'>[]) => void,
): Promise<boolean> {
  // A crawl is archived before it leaves Redis, and only its archive comes back, so this order misses nothing.
  for await (const versions of backend.frontier.read.baseline(id)) note(versions.map(([, version]) => version));
  if (!(await lookUp(backend, id))) return false;
  for await (const pages of backend.archive.pointers(id)) note(pages);
  return true;
}

async function keepNeeded({ store }: Backend, holder: string, share: Share, needs: Needs): Promise<void> {
  const limit = pLimit(BLOBS_AT_ONCE);
  let batch: { key: string; size: number }[] = [];
  const stretchesOf = (key: string): Stretch[] =>
    [...(needs.get(segmentKeyOf(key)) ?? [])].map(([offset, length]) => ({ offset, length }));
  const flush = async (): Promise<void> => {
    const work = batch.map((blob) => limit(keepOnly, store, blob, stretchesOf(blob.key)));
    batch = [];
    await Promise.all(work).finally(limit.clearQueue);
  };
  for await (const blob of store.list(segmentsFolder(holder)))
    if (share(segmentKeyOf(blob.key)) && batch.push(blob) === BLOBS_A_BATCH) await flush();
  await flush();
}
