import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DOCUMENT_TYPES, messageOf } from '@gleaner/schema';
import { UsageError } from '../arguments/usage-error.ts';

export interface Source {
  /** Null for stdin. */
  path: string | null;
  /** What its record is called. */
  url: string;
  /** What its relative links resolve against. */
  base: string;
}

/** What is taken from a folder. A file that is named itself is read whatever it is called. */
const PAGE_FILE = new RegExp(
  `\\.(s?html?|xhtml|txt|md|markdown|warc|docm|xlsm|pptm|ppsx?|${DOCUMENT_TYPES.join('|')})(\\.gz)?$`,
  'i',
);

/** The files that the operands stand for, in order, and the URL of the folder that holds them all. */
export function findSources(operands: string[], base: string | undefined): { sources: Source[]; home: string } {
  if (operands.filter((operand) => operand === '-').length > 1) throw new UsageError('stdin can be read only once.');
  const folders: string[] = [];
  const sources = operands.flatMap((operand): Source[] => {
    const path = operand === '-' ? '/dev/stdin' : resolve(operand);
    const url = pathToFileURL(path).href;
    const isFolder = operand !== '-' && isDirectory(path);
    folders.push(isFolder ? path : dirname(path));
    if (!isFolder) return [{ path: operand === '-' ? null : path, url, base: base ?? url }];
    // A folder is taken for a copy of the site that `base` names.
    return filesIn(path).map((file) => {
      const own = pathToFileURL(file).href;
      const relative = `./${own.slice(url.length).replace(/^\/|\.gz$/gi, '')}`;
      return { path: file, url: own, base: base ? new URL(relative, base.replace(/\/?$/, '/')).href : own };
    });
  });
  return { sources, home: pathToFileURL(join(commonFolder(folders), sep)).href };
}

/** A file that cannot be looked at gets its outcome when it is read. */
function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Hidden names and links to folders are left out, so there are no loops. */
function filesIn(folder: string): string[] {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new UsageError(`Cannot list ${folder}: ${messageOf(error)}`);
  }
  return entries
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      if (entry.isDirectory()) return filesIn(join(folder, entry.name));
      return (entry.isFile() || entry.isSymbolicLink()) && PAGE_FILE.test(entry.name) ? [join(folder, entry.name)] : [];
    });
}

function commonFolder(folders: string[]): string {
  return folders.reduce((common, folder) => {
    while (!join(folder, sep).startsWith(join(common, sep))) common = dirname(common);
    return common;
  });
}
