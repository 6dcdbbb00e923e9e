import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@gleaner/schema';

// A delivered crawl leaves the data folder. A note of where it went lets its id still be asked about.

const NOTES_KEPT = 100;

const notesOf = ({ dataDir }: Settings): string => join(dataDir, 'delivered');

export function noteDelivered(settings: Settings, id: string, out: string): void {
  const notes = notesOf(settings);
  mkdirSync(notes, { recursive: true, mode: 0o700 });
  // Ids sort by time. A folder holds only its last crawl.
  const names = readdirSync(notes).sort().reverse();
  const stale = names.filter((name, index) => index >= NOTES_KEPT || deliveredTo(settings, name) === out);
  for (const name of stale) rmSync(join(notes, name), { force: true });
  writeFileSync(join(notes, id), out);
}

export function deliveredTo(settings: Settings, id: string): string | undefined {
  const note = join(notesOf(settings), id);
  return existsSync(note) ? readFileSync(note, 'utf8') : undefined;
}
