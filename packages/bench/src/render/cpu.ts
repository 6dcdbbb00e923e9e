import { table } from '../figures.ts';
import { UsageMeter } from '../usage.ts';
import { countRight, type Run, runCrawlee, runGleaner, type Setup } from './contenders.ts';
import { type App, APPS, bundleOf, serveApplication } from './site.ts';

interface Cost {
  right: number;
  cpuMs: number;
  seconds: number;
}

async function costOf({ pid, output }: Run): Promise<Cost> {
  const began = performance.now();
  const meter = new UsageMeter([pid], 100);
  const right = countRight(await output.finally(() => meter.stop()));
  return { right, cpuMs: meter.cpuMs, seconds: (performance.now() - began) / 1000 };
}

/** Has Gleaner and then Crawlee read each application. The CPU is that of all their processes, from start to end. */
export async function compareCpu(apps: App[], pages: number, setup: Setup): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const app of apps) {
    const bundle = bundleOf(app);
    const start = `${(await serveApplication(bundle, pages)).url}/0`;
    const ours = await costOf(runGleaner(start, setup));
    const theirs = await costOf(runCrawlee(start, setup));
    const both = (figure: (cost: Cost) => number): string => [ours, theirs].map(figure).map(Math.round).join(' / ');
    rows.push([
      `${APPS[app]}, ${Math.round(bundle.length / 1000)} kB`,
      both(({ right }) => right),
      both(({ seconds }) => seconds),
      both(({ cpuMs }) => cpuMs / pages),
      `${(theirs.cpuMs / ours.cpuMs).toFixed(1)}x`,
    ]);
    if (ours.right < pages) process.exitCode = 1;
  }
  console.log(`Gleaner / Crawlee, on ${setup.browser}\n`);
  console.log(table(['Application', `Pages right, of ${pages}`, 'Seconds', 'CPU a page, ms', 'Less CPU'], rows));
}
