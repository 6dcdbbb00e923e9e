// scripts/bench fleet [--only politeness,allowance,scaling,steps,readers,hanging,cluster,rest]
// Measures a fleet of separate processes from outside, and fails if a figure misses its target.
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { cleanUp } from '@gleaner/testing';
import { measureAllowance } from './allowance.ts';
import { measureCluster } from './cluster.ts';
import { measureHangingUrls, measureStalledReaders } from './neighbours.ts';
import { measurePoliteness } from './politeness.ts';
import { measureRest } from './rest.ts';
import { measureScaling } from './scaling.ts';
import { playSites } from './sites.ts';
import { measureSteps } from './steps.ts';

const PARTS = new Map([
  ['politeness', measurePoliteness],
  ['allowance', measureAllowance],
  ['scaling', measureScaling],
  ['steps', measureSteps],
  ['readers', measureStalledReaders],
  ['hanging', measureHangingUrls],
  ['cluster', measureCluster],
  ['rest', measureRest],
]);

const { values } = parseArgs({
  options: { only: { type: 'string', default: [...PARTS.keys()].join() }, sites: { type: 'string' } },
});

if (values.sites) {
  await playSites(JSON.parse(values.sites) as Parameters<typeof playSites>[0]).finally(cleanUp);
} else {
  for (const name of values.only.split(',')) {
    const measure =
      PARTS.get(name) ?? (console.error(`${name} is not one of ${[...PARTS.keys()].join(', ')}`), process.exit(2));
    const { report, met } = await measure().finally(cleanUp);
    console.log(`${name}: ${met ? 'met' : 'MISSED'}, at a load average of ${loadavg()[0]!.toFixed(1)}\n\n${report}\n`);
    if (!met) process.exitCode = 1;
  }
}
