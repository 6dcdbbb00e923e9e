// scripts/bench sync [--runs N] [--dir DIR]
// Crawls a copy of Python's manual, crawls it again unchanged, and once more after edits: by command and by API.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { PageRecord } from '@gleaner/schema';
import { cleanUp, serveFolder, temporaryFolder } from '@gleaner/testing';
import { median, table } from '../figures.ts';
import { MANUALS, unpack } from '../manuals.ts';
import { crawlToEnd, LIFTED_FLAGS, recordsIn } from '../wide/interfaces.ts';
import { type Cost, Rig } from '../wide/rig.ts';
import { ADDRESS } from '../wide/sites.ts';
import { editManual } from './edits.ts';

const TARGET = 1 / 3;

type Changes = Pick<PageRecord, 'url' | 'change'>[];
/** Each call crawls the site with the call before as its baseline. */
type Recrawler = () => Promise<[Changes, Cost]>;

const INTERFACES: Record<string, (rig: Rig, url: string) => Promise<Recrawler>> = {
  async command(rig, url) {
    const out = temporaryFolder();
    return async () => {
      const [, cost] = await rig.measure(() => rig.command(['crawl', url, '--out', out, ...LIFTED_FLAGS]));
      const changes = recordsIn(readFileSync(join(out, 'pages.jsonl'), 'utf8')).filter(
        ({ change }) => change && change !== 'unchanged',
      );
      for (const page of changes) {
        const name = new URL(page.url).pathname.replace(/\.html$/, '.md');
        if (name.endsWith('.md') && existsSync(join(out, name)) === (page.change === 'removed'))
          throw new Error(`The folder does not show that ${name} was ${page.change}`);
      }
      return [changes, cost];
    };
  },
  async API(rig, url) {
    await rig.startServer();
    let baseline: string | null = null;
    return async () => {
      const [id, cost] = await rig.measure(() => crawlToEnd(rig, { urls: [url], baseline }));
      const [, archiving] = await rig.measure(() => rig.archived(id));
      baseline = id;
      return [(await rig.client.changes(id)).changes, { ...cost, cpuMs: cost.cpuMs + archiving.cpuMs }];
    };
  },
};

async function run(name: string, manual: string): Promise<{ costs: Cost[]; faults: string[] }> {
  const copy = temporaryFolder();
  // Debian links two scripts to other packages, which may be absent.
  cpSync(manual, copy, { recursive: true, filter: existsSync });
  const site = await serveFolder(copy, { address: ADDRESS });
  const recrawl = await INTERFACES[name]!(new Rig(), `${site.url}/index.html`);
  const faultsOf = (changes: Changes, expected: string[]): string[] => {
    const reported = changes.map(({ url, change }) => `${change} ${url.slice(site.url.length)}`);
    return [
      ...expected.filter((change) => !reported.includes(change)).map((change) => `missed: ${change}`),
      ...reported.filter((change) => !expected.includes(change)).map((change) => `false: ${change}`),
    ];
  };

  const [, first] = await recrawl();
  const [none, unchanged] = await recrawl();
  const expected = editManual(copy);
  const [changes, edited] = await recrawl();
  return { costs: [first, unchanged, edited], faults: [...faultsOf(none, []), ...faultsOf(changes, expected)] };
}

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    dir: { type: 'string', default: join(tmpdir(), 'gleaner-manuals') },
  },
});
if (!/^[1-9]\d*$/.test(values.runs)) throw new Error('--runs must be a whole number from 1');
const manual = unpack(MANUALS.python, values.dir);

const rows: (string | number)[][] = [];
for (const name of Object.keys(INTERFACES)) {
  const runs: Awaited<ReturnType<typeof run>>[] = [];
  while (runs.length < Number(values.runs)) runs.push(await run(name, manual).finally(cleanUp));
  const faults = new Set(runs.flatMap((each) => each.faults));
  const [first = 0, unchanged = 0, edited = 0] = [0, 1, 2].map((crawl) =>
    median(runs.map(({ costs }) => costs[crawl]!.cpuMs / 1000)),
  );
  const share = unchanged / first;
  rows.push([
    name,
    faults.size === 0 ? 'exactly the 9' : `${faults.size} wrong`,
    ...[first, unchanged, edited].map((seconds) => seconds.toFixed(2)),
    `${Math.round(share * 100)}%`,
  ]);
  for (const fault of faults) console.error(`${name}: ${fault}`);
  if (share >= TARGET) console.error(`${name}: an unchanged copy takes a third of the first crawl's CPU, or more`);
  if (faults.size > 0 || share >= TARGET) process.exitCode = 1;
}
console.log(`Python's manual, medians of ${values.runs}\n`);
const head = ['Interface', 'Changes reported', 'First crawl: CPU s', 'Unchanged', 'Edited', 'Unchanged to first'];
console.log(table(head, rows, 2));
