import { appendFileSync, linkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crawlFolder, type Engine, locate, writeArchive } from '@gleaner/engine';
import { FORMAT_VERSION } from '@gleaner/schema';

/** One line a page, with its last good version. Beside it lie the segments that those point into. */
export const VERSIONS = `versions-${FORMAT_VERSION}`;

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
  writeFileSync(join(folder, VERSIONS), '');
  for await (const versions of archive.versions(await writeArchive(engine, await locate(engine, id)))) {
    appendFileSync(join(folder, VERSIONS), versions.map((version) => `${JSON.stringify(version)}\n`).join(''));
  }
  for await (const { key } of store.list(segmentsOf(id))) {
    const path = join(folder, posix.basename(key, '.jsonl'));
    if (store.kind === 'disk' && linked(fileURLToPath(store.locate(key)), path)) continue;
    writeFileSync(path, (await store.get(key)) ?? '');
  }
}
