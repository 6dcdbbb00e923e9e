// scripts/bench crawl [--runs N] [--sites postgresql,python,jdk] [--only crawl,map,…] [--dir DIR] [--chart FILE.svg]
// Serves real manuals on loopback, and runs Gleaner and its peers on each in turn.
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Child, cleanUp, keep, temporaryFolder } from '@gleaner/testing';
import { median, table } from '../figures.ts';
import { MANUALS, serveFromMemory, unpack } from '../manuals.ts';
import { installPeer } from '../peers.ts';
import { UsageMeter } from '../usage.ts';
import { type Bar, chart } from './chart.ts';
import { type Contender, CONTENDERS } from './contenders.ts';

interface Run {
  pages: string[];
  wallMs: number;
  cpuMs: number;
  peakBytes: number;
}

async function run(contender: Contender, start: string): Promise<Run> {
  const out = temporaryFolder();
  const [command, ...args] = contender.command(start, out);
  const env = { GLEANER_ALLOW_PUBLIC: 'false', GLEANER_DATA_DIR: temporaryFolder() };
  const began = performance.now();
  const child = new Child(command!, args, { env, cwd: temporaryFolder() });
  const meter = new UsageMeter([child.pid]);
  const stdout = await child.succeeded();
  const wallMs = performance.now() - began;
  meter.stop();
  const pages = contender.pages(stdout, out).filter((url) => url.endsWith('.html'));
  await cleanUp();
  return { pages: pages.sort(), wallMs, cpuMs: meter.cpuMs, peakBytes: meter.peakBytes };
}

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    sites: { type: 'string', default: Object.keys(MANUALS).join() },
    only: { type: 'string', default: Object.keys(CONTENDERS).join() },
    chart: { type: 'string' },
    dir: { type: 'string', default: join(tmpdir(), 'gleaner-manuals') },
  },
});
const pick = <Value>(all: Record<string, Value>, names: string): Value[] =>
  names
    .split(',')
    .map(
      (name) => all[name] ?? (console.error(`${name} is not one of ${Object.keys(all).join(', ')}`), process.exit(2)),
    );
const contenders = pick<Contender>(CONTENDERS, values.only);
if (contenders.some(({ name }) => name.startsWith('Crawlee'))) installPeer('@crawlee/cheerio');

const groups: { name: string; bars: Bar[] }[] = [];
for (const [index, manual] of pick(MANUALS, values.sites).entries()) {
  const site = keep(await serveFromMemory(unpack(manual, values.dir), `127.0.0.${201 + index}`));
  const runs = new Map(contenders.map((contender) => [contender, [] as Run[]]));
  for (let round = 0; round < Number(values.runs); round++) {
    for (const contender of contenders) {
      runs.get(contender)!.push(await run(contender, `${site.url}/index.html`));
      site.requests.length = 0;
    }
  }
  await site.close();

  const { pages } = runs.get(contenders[0]!)![0]!;
  const medianOf = (contender: Contender, figure: Exclude<keyof Run, 'pages'>): number =>
    median(runs.get(contender)!.map((each) => each[figure]));
  const rows = contenders.map((contender) => {
    const ours = contenders.find(({ name, job }) => name === 'Gleaner' && job === contender.job);
    const figures = ['cpuMs', 'wallMs', 'peakBytes'] as const;
    const [cpuMs, wallMs, peakBytes] = figures.map((figure) => medianOf(contender, figure)) as [number, number, number];
    const ratios = figures.map((figure) =>
      ours && ours !== contender ? `${(medianOf(contender, figure) / medianOf(ours, figure)).toFixed(2)}×` : '',
    );
    return [
      contender.job,
      contender.name,
      Math.round((1000 * pages.length) / wallMs),
      (cpuMs / pages.length).toFixed(2),
      Math.round(peakBytes / 2 ** 20),
      ...ratios,
    ];
  });
  console.log(`\n${manual.name}: ${pages.length} pages, medians of ${values.runs}\n`);
  console.log(
    table(['Job', 'Crawler', 'Pages a second', 'CPU ms a page', 'Peak MB', 'CPU', 'Wall time', 'Memory'], rows, 2),
  );

  const bars = contenders
    .filter(({ job }) => job === 'Markdown')
    .map((each) => ({
      label: each.name,
      value: medianOf(each, 'cpuMs') / pages.length,
      ours: each.name === 'Gleaner',
    }));
  groups.push({ name: manual.name, bars });
  if (values.chart)
    writeFileSync(values.chart, chart('CPU ms a page, from a manual to Markdown (less is better)', groups));

  for (const [{ name, job }, each] of runs) {
    const other = each.find((one) => one.pages.join() !== pages.join());
    if (!other) continue;
    console.error(`${name} (${job}) read other pages: ${other.pages.length} against ${pages.length}`);
    process.exitCode = 1;
  }
}
