// scripts/bench search [--dir DIR] [MANUAL…]
// Crawls manuals on a server, and searches each through the API and in a folder: how well, and at what cost.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { median, table } from '../figures.ts';
import { MANUALS, serveFromMemory, unpack } from '../manuals.ts';
import { crawlToEnd } from '../wide/interfaces.ts';
import { type Cost, Rig } from '../wide/rig.ts';
import { ADDRESS } from '../wide/sites.ts';
import { JDK_QUERIES, type Question, QUESTIONS } from './questions.ts';

const TARGETS = { rightShare: 18 / 20, indexingMs: 30_000, queryMs: 100 };
const REPEATS = 10;

type Name = keyof typeof MANUALS;
type Row = (string | number)[];

const seconds = ({ wallMs, cpuMs }: Cost): string => `${(wallMs / 1000).toFixed(1)} (${(cpuMs / 1000).toFixed(1)})`;

function miss(text: string): void {
  console.error(text);
  process.exitCode = 1;
}

/** How many questions have a right page first, and how many among the first five hits. */
async function score(rig: Rig, id: string, questions: Question[]): Promise<Row> {
  const ranks: number[] = [];
  for (const [question, ...pages] of questions) {
    const { hits } = await rig.client.search(id, question, { limit: 5 });
    ranks.push(hits.findIndex(({ url }) => pages.includes(new URL(url).pathname.slice(1))));
    if (ranks.at(-1) === -1) console.error(`Not in the first five: ${question}`);
  }
  const right = ranks.filter((rank) => rank >= 0).length;
  if (right < questions.length * TARGETS.rightShare) miss('Too few questions found their page');
  return [ranks.filter((rank) => rank === 0).length, right].map((count) => `${count} of ${questions.length}`);
}

/** The mean cost of each query. */
async function time(rig: Rig, id: string, queries: string[]): Promise<{ wallMs: number[]; cpuMs: number[] }> {
  const costs: Cost[] = [];
  for (const words of queries) {
    const [, cost] = await rig.measure(async () => {
      for (let count = 0; count < REPEATS; count++) await rig.client.search(id, words);
    });
    costs.push(cost);
  }
  return { wallMs: costs.map(({ wallMs }) => wallMs / REPEATS), cpuMs: costs.map(({ cpuMs }) => cpuMs / REPEATS) };
}

const spreadOf = (times: number[]): string => `${median(times).toFixed(0)}, ${Math.max(...times).toFixed(0)}`;

async function run(name: Name, directory: string): Promise<{ quality: Row[]; costs: Row }> {
  const site = await serveFromMemory(unpack(MANUALS[name], directory), ADDRESS);
  const rig = new Rig();
  await rig.startServer();
  const id = await crawlToEnd(rig, { urls: [`${site.url}/index.html`] });
  await rig.archived(id);
  const questions = name === 'jdk' ? [] : QUESTIONS[name];
  const queries = name === 'jdk' ? JDK_QUERIES : questions.map(([question]) => question);

  const [, indexing] = await rig.measure(() => rig.client.search(id, 'first'));
  const quality = questions.length > 0 ? [[MANUALS[name].name, ...(await score(rig, id, questions))]] : [];
  const times = await time(rig, id, queries);
  if (indexing.wallMs > TARGETS.indexingMs) miss(`${name}: indexing is too slow`);
  if (Math.max(...times.wallMs) > TARGETS.queryMs) miss(`${name}: a query is too slow`);

  const out = temporaryFolder();
  await rig.command(['export', id, '--out', out, '--server', rig.url]);
  const { outcomes } = await rig.client.get(id);
  const offline = new Rig();
  const [, folder] = await offline.measure(() => offline.command(['search', out, 'first']));
  const [, command] = await offline.measure(() => offline.command(['search', out, queries[0]!]));
  const costs = [
    MANUALS[name].name,
    outcomes.ok ?? 0,
    seconds(indexing),
    `${spreadOf(times.wallMs)} (${spreadOf(times.cpuMs)})`,
    seconds(folder),
    Math.round(folder.peakBytes / 1e6),
    seconds(command),
  ];
  return { quality, costs };
}

const { values, positionals } = parseArgs({
  options: { dir: { type: 'string', default: join(tmpdir(), 'gleaner-manuals') } },
  allowPositionals: true,
});
const names = (positionals.length > 0 ? positionals : Object.keys(MANUALS)) as Name[];
if (!names.every((name) => name in MANUALS)) throw new Error(`The manuals are ${Object.keys(MANUALS).join(', ')}`);

const results = [];
for (const name of names) results.push(await run(name, values.dir).finally(cleanUp));
const qualityHead = ['Manual', 'Right page first', 'In the first five'];
const costsHead = [
  'Manual',
  'Pages',
  'API: indexing, s (CPU)',
  'Query, ms: median, worst (CPU)',
  'Folder: indexing, s (CPU)',
  'Peak MB',
  'Next command, s (CPU)',
];
console.log(
  table(
    qualityHead,
    results.flatMap(({ quality }) => quality),
  ),
);
console.log(
  `\n${table(
    costsHead,
    results.map(({ costs }) => costs),
  )}`,
);
