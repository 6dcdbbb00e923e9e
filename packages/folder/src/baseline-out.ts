import { appendFileSync, linkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crawlFolder, type Engine, locate, writeArchive } from '@gleaner/engine';

/**
 * One line a page, with its last good version. Beside it lie the segments that those point into. The name holds
 * the format that the file's layout dates from.
 */
export const VERSIONS = 'versions-1';

export const segmentsOf = (id: string): string => `${crawlFolder(id)}pages/`;

/** False if the two are on different disks, or the disk has no hard links. */
export function linked(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    return true;
  } catch {
    return false;
  }
}

/** Copies what a later crawl needs of an ended one into an empty folder. */
export async function copyOut(engine: Engine, id: string, folder: string): Promise<void> {
  const { archive, store } = engine;
  // A version that was carried over lies in an earlier crawl's segment.
  const segments = new Map<string, string>();
  writeFileSync(join(folder, VERSIONS), '');
  for await (const versions of archive.versions(await writeArchive(engine, await locate(engine, id)))) {
    appendFileSync(join(folder, VERSIONS), versions.map((version) => `${JSON.stringify(version)}\n`).join(''));
    for (const [, { crawlId, blob }] of versions) segments.set(blob[0], `${segmentsOf(crawlId)}${blob[0]}.jsonl`);
  }
  for (const [name, key] of segments) {
    const path = join(folder, name);
    if (store.kind === 'disk' && linked(fileURLToPath(store.locate(key)), path)) continue;
    writeFileSync(path, (await store.get(key)) ?? '');
  }
}
