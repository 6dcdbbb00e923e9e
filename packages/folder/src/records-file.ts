import { closeSync, constants, lstatSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nthName } from '@gleaner/results/files';
import { codeOf } from '@gleaner/schema';
import { shortHash } from './names.ts';

/** Enough for the first record's URL and time, as a rule. */
const HEAD_BYTES = 4096;

/** The beginning of a regular file; null for anything else. */
function headOf(path: string): string | null {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return null;
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW);
  const head = Buffer.alloc(HEAD_BYTES);
  const length = readSync(file, head);
  closeSync(file);
  return head.toString('latin1', 0, length);
}

const markOf = (name: string, head: string): string => `${name} ${shortHash(`${name} ${head.split('\n')[0]}`)}`;

/**
 * pages.jsonl or changes.jsonl, or a name beside it if that file is someone else's. A note in the crawl's own folder says how the file
 * began, which is how the next run knows it.
 */
export class RecordsFile {
  readonly name: string;
  private readonly file: number;
  private begun = false;

  constructor(
    root: string,
    key: string,
    private readonly notePath: string,
    stem = 'pages',
  ) {
    const note = headOf(notePath) ?? '';
    const names = Array.from({ length: 100 }, (_, nth) => `${nthName(stem, key, nth)}.jsonl`);
    const last = names.find((name) => note.startsWith(`${name} `));
    const head = last === undefined ? null : headOf(join(root, last));
    if (last && (head === '' || (head && note === markOf(last, head)))) rmSync(join(root, last));

    for (const name of last ? [last, ...names] : names) {
      try {
        this.file = openSync(join(root, name), 'wx');
        this.name = name;
        this.note('');
        return;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
    throw new Error(`every name for ${stem}.jsonl is taken`);
  }

  append(lines: string): void {
    if (!lines) return;
    if (!this.begun) this.note(Buffer.from(lines.slice(0, HEAD_BYTES)).toString('latin1', 0, HEAD_BYTES));
    this.begun = true;
    writeFileSync(this.file, lines);
  }

  close(): void {
    closeSync(this.file);
  }

  private note(head: string): void {
    const next = `${this.notePath}.new`;
    rmSync(next, { force: true, recursive: true });
    writeFileSync(next, markOf(this.name, head), { flag: 'wx' });
    renameSync(next, this.notePath);
  }
}
