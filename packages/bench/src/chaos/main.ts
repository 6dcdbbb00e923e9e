// scripts/bench chaos [--runs N] [--from SEED] [--parallel N] [--rounds N]
// Crawls through seeded faults, and fails if a page is lost, doubled or wrong, or work does not go on in time.
import { writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '@gleaner/schema';
import { Child, cleanUp, startS3, type TestS3 } from '@gleaner/testing';
import { drawRounds, type Report, runChaos, type Scenario } from '@gleaner/testing/chaos';
import { median, table } from '../figures.ts';

const RECOVERY_MS = 15_000;
/** Every fourth seed stores its pages in S3. */
const S3_EVERY = 4;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '50' },
    from: { type: 'string', default: '1' },
    parallel: { type: 'string', default: '5' },
    rounds: { type: 'string', default: '4' },
    // Each run has a process of its own, which this one starts with its scenario.
    scenario: { type: 'string' },
  },
});

async function runApart(scenario: Scenario): Promise<Omit<Report, 'logs'>> {
  const child = new Child(process.execPath, [process.argv[1]!, '--scenario', JSON.stringify(scenario)]);
  const { logs, ...report } = await child.succeeded().then(
    (json) => JSON.parse(json) as Report,
    (error: unknown): Report => ({
      problems: [messageOf(error)],
      pages: 0,
      polls: 0,
      recrawls: 0,
      deletions: 0,
      recoveriesMs: [],
      mounted: true,
      logs: '',
    }),
  );
  const load = loadavg()[0]!.toFixed(1);
  console.error(
    `seed ${scenario.seed}: ${report.pages} pages, went on after ${report.recoveriesMs.join(', ')} ms, load ${load}`,
  );
  if (report.problems.length > 0 || report.recoveriesMs.some((ms) => ms > RECOVERY_MS)) {
    const path = join(tmpdir(), `gleaner-chaos-${scenario.seed}.log`);
    writeFileSync(path, [...scenario.rounds.map((round) => round.join(', ')), ...report.problems, logs].join('\n'));
    console.error(
      [`  ${report.problems.length > 0 ? 'FAILED' : 'LATE'}, see ${path}`, ...report.problems.slice(0, 5)].join('\n  '),
    );
  }
  return report;
}

async function runAll(): Promise<void> {
  const seeds = Array.from({ length: Number(values.runs) }, (_, index) => Number(values.from) + index);
  const s3: TestS3 | null = seeds.some((seed) => seed % S3_EVERY === 0) ? await startS3() : null;
  const scenarios = seeds.map((seed): Scenario => {
    const env = s3 && seed % S3_EVERY === 0 ? { ...s3.env, GLEANER_S3_BUCKET: `chaos-${seed}` } : undefined;
    return { seed, s3: env, rounds: drawRounds(seed, Number(values.rounds), env ? 's3' : 'disk') };
  });
  const [waiting, reports, loads] = [scenarios.values(), [] as Omit<Report, 'logs'>[], [] as number[]];
  const runOn = async (): Promise<void> => {
    for (const scenario of waiting) {
      reports.push(await runApart(scenario));
      loads.push(loadavg()[0]!);
    }
  };
  await Promise.all(Array.from({ length: Number(values.parallel) }, runOn));

  const faults = scenarios.flatMap(({ rounds }) => rounds.flat());
  const struck = [...new Set(faults)].sort().map((name) => [name, faults.filter((each) => each === name).length]);
  const sum = (figure: 'pages' | 'polls' | 'recrawls' | 'deletions'): number =>
    reports.reduce((total, report) => total + report[figure], 0);
  const seconds = reports.flatMap(({ recoveriesMs }) => recoveriesMs.map((ms) => ms / 1000));
  const failed = reports.filter(({ problems }) => problems.length > 0).length;
  const late = seconds.filter((each) => each > RECOVERY_MS / 1000).length;
  const figures = [
    ['Runs with nothing lost, doubled or wrong', `${reports.length - failed} of ${reports.length}`],
    ['Repairs after which work went on within 15 s', `${seconds.length - late} of ${seconds.length}`],
    ['Faults, pages, polls', `${faults.length}, ${sum('pages')}, ${sum('polls')}`],
    ['Recrawls, and those deleted amid the faults', `${sum('recrawls')}, ${sum('deletions')}`],
    [
      'Seconds until work went on: median, longest',
      `${median(seconds).toFixed(1)}, ${Math.max(...seconds).toFixed(1)}`,
    ],
    ['A full disk was', reports.every(({ mounted }) => mounted) ? 'a full tmpfs' : 'a file size limit'],
    ['Load average, median', median(loads).toFixed(1)],
  ];
  console.log(`${table(['Fault', 'Times'], struck)}\n\n${table(['Figure', 'Value'], figures)}`);
  if (failed + late > 0) process.exitCode = 1;
}

try {
  if (values.scenario) console.log(JSON.stringify(await runChaos(JSON.parse(values.scenario) as Scenario)));
  else await runAll();
} finally {
  await cleanUp();
}
