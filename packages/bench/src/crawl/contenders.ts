import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GLEANER_PATH } from '@gleaner/testing';
import { PEERS_DIR } from '../peers.ts';

export interface Contender {
  name: string;
  job: 'Markdown' | 'Map';
  command(start: string, out: string): string[];
  /** The URLs that it read. */
  pages(stdout: string, out: string): string[];
}

const LIFTED = ['--rate', '100000', '--concurrency', '32', '--limit', '20000'];

const lines = (text: string): string[] => text.split('\n').filter(Boolean);

const crawlee = (name: string, job: Contender['job'], mode: string): Contender => ({
  name,
  job,
  command: (start, out) => [process.execPath, join(PEERS_DIR, 'crawlee.mjs'), mode, start, out],
  pages: lines,
});

export const CONTENDERS = {
  crawl: {
    name: 'Gleaner',
    job: 'Markdown',
    command: (start, out) => [process.execPath, GLEANER_PATH, 'crawl', start, '--out', out, ...LIFTED],
    pages: (_stdout, out) =>
      lines(readFileSync(join(out, 'pages.jsonl'), 'utf8'))
        .map((line) => JSON.parse(line) as { url: string; status: number })
        .flatMap(({ url, status }) => (status === 200 ? [url] : [])),
  },
  turndown: crawlee('Crawlee + turndown', 'Markdown', 'turndown'),
  readability: crawlee('Crawlee + Readability + turndown', 'Markdown', 'readability'),
  map: {
    name: 'Gleaner',
    job: 'Map',
    command: (start) => [process.execPath, GLEANER_PATH, 'map', start, ...LIFTED],
    pages: lines,
  },
  crawlee: crawlee('Crawlee', 'Map', 'links'),
  // Debian's python3-scrapy belongs to the system's interpreter, which may not be the first on PATH.
  scrapy: {
    name: 'Scrapy',
    job: 'Map',
    command: (start) => ['/usr/bin/python3', join(PEERS_DIR, 'scrapy_links.py'), start],
    pages: lines,
  },
} satisfies Record<string, Contender>;
