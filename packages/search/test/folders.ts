import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankRecord } from '@gleaner/schema';
import { temporaryFolder, track } from '@gleaner/testing';
import { FolderReader } from '../src/folder/index.ts';

export const SITE = 'https://site.test/';

/** Each page is its Markdown, or fields of its record. */
export function recordsOf(pages) {
  return Object.entries(pages).map(([name, page]) => ({
    ...blankRecord(SITE + name, 'ok', null),
    ...(typeof page === 'string' ? { markdown: page } : page),
  }));
}

export function writeRecords(root, pages) {
  const lines = recordsOf(pages).map((record) => `${JSON.stringify(record)}\n`);
  writeFileSync(join(root, 'pages.jsonl'), lines.join(''));
}

export function readerOf(root) {
  const reader = new FolderReader(root);
  return track(reader, async () => reader.close());
}

export function folderOf(pages) {
  const root = temporaryFolder();
  writeRecords(root, pages);
  return readerOf(root);
}

export const namesOf = ({ hits }) => hits.map(({ url }) => url.slice(SITE.length));
