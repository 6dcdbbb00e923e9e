// scripts/bench wide [--only NAME,…] [--via command,API,…] [--scale 0.1 to 5]
// Times each feature through each interface that offers it, small and ten times larger, and checks every result.
import { parseArgs } from 'node:util';
import { messageOf } from '@gleaner/schema';
import { cleanUp, serve } from '@gleaner/testing';
import { table } from '../figures.ts';
import { again } from './again.ts';
import { crawl, hosts, latency, recrawl, redirects, s3 } from './crawls.ts';
import { documents } from './documents.ts';
import type { Feature, Stage, Trial } from './feature.ts';
import { fields } from './fields.ts';
import { INTERFACES, SCRAPERS } from './interfaces.ts';
import { logins } from './logins.ts';
import { links, sitemap } from './maps.ts';
import { index, pdf, scrape, spreadsheet, start } from './pages.ts';
import { plugins } from './plugins.ts';
import { results } from './results.ts';
import { type Cost, Rig } from './rig.ts';
import { search } from './search.ts';
import { notes } from './sites.ts';

const FEATURES: Record<string, Feature> = {
  start,
  scrape,
  index,
  pdf,
  spreadsheet,
  sitemap,
  links,
  crawl,
  s3,
  recrawl,
  latency,
  hosts,
  redirects,
  results,
  documents,
  fields,
  plugins,
  logins,
  search,
  again,
};

/** A larger input would pass a limit of the product, such as a sitemap's 50,000 URLs. */
const MAX_SCALE = 5;

interface Run extends Partial<Cost> {
  name: string;
  /** Null if the result is right. */
  fault: string | null;
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function choose(all: string[], names = all.join()): string[] {
  return names
    .split(',')
    .map((name) => (all.includes(name) ? name : refuse(`${name} is not one of ${all.join(', ')}`)));
}

function faultOf(found: string[], expected: string[]): string | null {
  const seen = new Set(found);
  const missing = expected.filter((item) => !seen.has(item));
  if (missing.length > 0) return `${missing.length} of ${expected.length} missing, such as ${missing[0]}`;
  return found.length === expected.length ? null : `${found.length} in place of ${expected.length}`;
}

/** In new processes, so that the peak is this trial's own. A server has read one page before, as one in use has. */
async function runTrial(stage: Stage, trial: Trial, warmUp: string): Promise<Run> {
  const { via, variant } = trial;
  const name = variant ? `${via}: ${variant}` : via;
  const rig = new Rig(stage.env);
  try {
    if (via !== 'command') {
      await rig.start(via);
      await SCRAPERS[via](rig, warmUp);
    }
    await trial.prepare?.(rig);
    const [found, cost] = await rig.measure(() => trial.run(rig));
    return { name, ...cost, fault: faultOf(found, trial.expected ?? stage.expected) };
  } catch (error) {
    return { name, fault: messageOf(error).slice(0, 1000) };
  } finally {
    await rig.close();
  }
}

async function runStage(feature: Feature, size: number, interfaces: string[]): Promise<[Run[], idealMs?: number]> {
  try {
    const [stage, warmUp] = await Promise.all([feature.stage(size), serve(notes(1), { address: '127.8.0.2' })]);
    const runs: Run[] = [];
    for (const trial of stage.trials.filter(({ via, isNeeded }) => isNeeded ?? interfaces.includes(via))) {
      const run = await runTrial(stage, trial, warmUp.url);
      const cost = `${seconds(run.wallMs)} s, ${seconds(run.cpuMs)} s of CPU`;
      console.error(`${size} ${feature.title}, ${run.name}: ${run.fault ?? cost}`);
      if (run.fault) process.exitCode = 1;
      runs.push(run);
    }
    return [runs, stage.idealMs];
  } finally {
    await cleanUp();
  }
}

const seconds = (ms = NaN): string => (ms / 1000).toFixed(2);
const megabytes = (bytes = NaN): string => (bytes / 2 ** 20).toFixed(0);

const { values } = parseArgs({
  options: { only: { type: 'string' }, via: { type: 'string' }, scale: { type: 'string', default: '1' } },
});
const [names, interfaces] = [choose(Object.keys(FEATURES), values.only), choose(INTERFACES, values.via)];
const scale = Number(values.scale);
if (!(scale > 0 && scale <= MAX_SCALE)) refuse(`--scale must be above 0 and at most ${MAX_SCALE}`);

const rows: string[][] = [];
for (const feature of names.map((name) => FEATURES[name]!)) {
  const size = Math.ceil((feature.size * scale) / 10);
  const [smallRuns] = await runStage(feature, size, interfaces);
  const [largeRuns, idealMs] = await runStage(feature, size * 10, interfaces);
  const title = `${(size * 10).toLocaleString('en')} ${feature.title}${idealMs ? ` (ideal: ${seconds(idealMs)} s)` : ''}`;
  for (const [place, large] of largeRuns.entries()) {
    const small = smallRuns[place]!;
    rows.push([
      place === 0 ? title : '',
      large.name,
      small.fault || large.fault ? 'wrong' : 'right',
      ...[small, large].flatMap((run) => [seconds(run.wallMs), seconds(run.cpuMs), megabytes(run.peakBytes)]),
      `${(large.cpuMs! / small.cpuMs!).toFixed(1)}×`,
    ]);
  }
}
const figures = ['A tenth: wall s', 'CPU s', 'Peak MB', 'Whole: wall s', 'CPU s', 'Peak MB', 'CPU growth'];
console.log(table(['Input', 'Interface', 'Result', ...figures], rows, 3));
