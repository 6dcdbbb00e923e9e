// scripts/bench archive [--pages N]
// Archives a synthetic log as long as the longest crawl's, and looks pages up in it. Its rows have only an id and a
// position. At the default length it needs 3 GB of disk.
import { createHash, hash } from 'node:crypto';
import { parseArgs } from 'node:util';
import { Archive, newCrawlId, PART_SIZE } from '@gleaner/engine';
import type { Row } from '@gleaner/frontier';
import { readSettings } from '@gleaner/schema';
import { openStore } from '@gleaner/storage';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { median, table } from '../figures.ts';

const LOOKUPS = 100;
const ID_BYTES = 12;

const { values } = parseArgs({ options: { pages: { type: 'string', default: '100000000' } } });
if (!/^[1-9]\d*$/.test(values.pages)) throw new Error('--pages must be a whole number from 1');
const pages = Number(values.pages);

function rowsOf(part: number): Row[] {
  const from = part * PART_SIZE;
  const chance = createHash('shake128', { outputLength: PART_SIZE * ID_BYTES })
    .update(`${part}`)
    .digest();
  return Array.from({ length: Math.min(PART_SIZE, pages - from) }, (_, index) => {
    return {
      id: chance.toString('base64url', index * ID_BYTES, (index + 1) * ID_BYTES),
      position: from + index,
    } as Row;
  });
}

async function* parts(): AsyncGenerator<Row[]> {
  for (let part = 0; part * PART_SIZE < pages; part++) yield rowsOf(part);
}

async function* nothing(): AsyncGenerator<never> {}

async function cpuMsOf<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

try {
  const store = await openStore(readSettings({ GLEANER_DATA_DIR: temporaryFolder() }));
  const archive = new Archive(store);
  const head = { id: newCrawlId(), run: 1, logLength: pages, fields: {}, anchors: [] };
  const [summary, writeMs] = await cpuMsOf(() => archive.write(head, parts(), nothing()));

  const lookupsMs: number[] = [];
  let right = 0;
  for (let lookup = 0; lookup < LOOKUPS; lookup++) {
    const position = Math.round((lookup / (LOOKUPS - 1)) * (pages - 1));
    const { id } = rowsOf(Math.floor(position / PART_SIZE))[position % PART_SIZE]!;
    const [row, ms] = await cpuMsOf(() => archive.find(summary, id));
    const stranger = await archive.find(summary, hash('sha256', id, 'base64url').slice(0, id.length));
    right += Number(row?.position === position) + Number(stranger === undefined);
    lookupsMs.push(ms);
  }
  let indexBytes = 0;
  for await (const { size } of store.list(`crawls/${head.id}/run-1/index`)) indexBytes += size;

  const figures = [
    ['Pages', pages.toLocaleString('en')],
    ['Right answers, half of them for pages that it lacks', `${right} of ${2 * LOOKUPS}`],
    ['CPU ms a lookup, median', median(lookupsMs).toFixed(0)],
    ['CPU s to make and write it', (writeMs / 1000).toFixed(0)],
    ['Index, bytes a page', (indexBytes / pages).toFixed(1)],
    ['Peak MB', (process.resourceUsage().maxRSS / 1024).toFixed(0)],
  ];
  console.log(table(['Figure', 'Value'], figures));
  if (right < 2 * LOOKUPS) process.exitCode = 1;
} finally {
  await cleanUp();
}
