import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Engine, joinFrames, locate, placeOf, readFrames, writeArchive } from '@gleaner/engine';
import type { Version } from '@gleaner/frontier';

/**
 * One line a page, with its last good version. Beside it lie the segments that those point into. The name holds
 * the format that the file's layout dates from.
 */
export const VERSIONS = 'versions-1';

/** A version whose text is lost still has its hash, which is enough to tell a change. */
export const NO_SEGMENT = 'lost';

/** A segment ends with the page that takes it past this. */
const SEGMENT_BYTES = 1024 * 1024;

/** Copies what a later crawl needs of an ended one into an empty folder: each page's frame, in a few new segments. */
export async function copyOut(engine: Engine, id: string, folder: string): Promise<void> {
  writeFileSync(join(folder, VERSIONS), '');
  for await (const entries of engine.archive.versions(await writeArchive(engine, await locate(engine, id)))) {
    const copies = entries.map(([page, version]) => [page, { ...version }] as const);
    for (const versions of inSegments(copies.map(([, version]) => version))) await copyPages(engine, versions, folder);
    appendFileSync(join(folder, VERSIONS), copies.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  }
}

function* inSegments(versions: Version[]): Generator<Version[]> {
  let [from, bytes] = [0, 0];
  for (const [index, { crawlId, blob }] of versions.entries()) {
    bytes += placeOf(crawlId, blob).length;
    if (bytes < SEGMENT_BYTES && index < versions.length - 1) continue;
    yield versions.slice(from, index + 1);
    [from, bytes] = [index + 1, 0];
  }
}

/** Writes one segment, and points the versions to it. */
async function copyPages({ store }: Engine, versions: Version[], folder: string): Promise<void> {
  const frames = await readFrames(store, versions);
  const { name, bytes, pointers } = joinFrames(versions.flatMap((version) => frames.get(version) ?? []));
  writeFileSync(join(folder, name), bytes);
  for (const version of versions) version.blob = frames.has(version) ? pointers.shift()! : [NO_SEGMENT, 0, 0, 0];
}
