// scripts/bench store [--only postgresql,python,jdk,s3] [--runs N] [--dir DIR]
// How much room crawls and unchanged recrawls take in the store, and how long `crawl --out` takes with it on S3.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cleanUp } from '@gleaner/testing';
import { median, table } from '../figures.ts';
import { MANUALS, unpack } from '../manuals.ts';
import type { Cost } from '../wide/rig.ts';
import { S3_PAGES, timeOnS3 } from './s3.ts';
import { measureSizes } from './sizes.ts';

const TARGETS = { first: 0.4, unchanged: 0.05, s3: 1.2 };
const PARTS = [...Object.keys(MANUALS), 's3'];

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: PARTS.join() },
    runs: { type: 'string', default: '5' },
    dir: { type: 'string', default: join(tmpdir(), 'gleaner-manuals') },
  },
});
const only = values.only.split(',');
if (!only.every((part) => PARTS.includes(part))) throw new Error(`--only takes some of ${PARTS.join()}`);
if (!/^[1-9]\d*$/.test(values.runs)) throw new Error('--runs must be a whole number from 1');

const rows: (string | number)[][] = [];
for (const [key, manual] of Object.entries(MANUALS)) {
  if (!only.includes(key)) continue;
  const { pages, first, unchanged, alone, bytesLeft, cpu } = await measureSizes(unpack(manual, values.dir)).finally(
    cleanUp,
  );
  const shares = [first, unchanged, alone].map((share) => share.toFixed(3));
  rows.push([manual.name, pages.toLocaleString('en'), ...shares, bytesLeft, `${(cpu * 100).toFixed(1)}%`]);
  if (first >= TARGETS.first || unchanged >= TARGETS.unchanged || bytesLeft > 0) process.exitCode = 1;
}
const head = [
  'Manual',
  'Pages',
  'First crawl',
  'Unchanged recrawl',
  'The recrawl alone',
  'Bytes left',
  'CPU for compression',
];
if (rows.length > 0) console.log(`${table(head, rows)}\n`);

if (only.includes('s3')) {
  const { command, API } = await timeOnS3(Number(values.runs)).finally(cleanUp);
  const seconds = (costs: Cost[], of: 'wallMs' | 'cpuMs'): string =>
    (median(costs.map((cost) => cost[of])) / 1000).toFixed(2);
  const ratios = command.map(({ wallMs }, run) => wallMs / API[run]!.wallMs);
  const times = Object.entries({ 'crawl --out': command, API }).map(([name, costs]) => [
    name,
    seconds(costs, 'wallMs'),
    seconds(costs, 'cpuMs'),
  ]);
  console.log(table([`${S3_PAGES.toLocaleString('en')} pages on S3`, 'Wall s', 'CPU s'], times));
  console.log(
    `\nThe command takes ${median(ratios).toFixed(2)}× the API's time: ${ratios.map((each) => each.toFixed(2)).join(', ')}`,
  );
  if (median(ratios) > TARGETS.s3) process.exitCode = 1;
}
