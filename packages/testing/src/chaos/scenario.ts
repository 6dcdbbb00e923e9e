import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded, messageOf } from '@gleaner/schema';
import { Child } from '../child.ts';
import { eventually } from '../eventually.ts';
import type { TestS3 } from '../s3.ts';
import { serve } from '../site.ts';
import { auditRecords } from './audit.ts';
import { Dice } from './dice.ts';
import { type Fault, type FaultName, FAULTS, type Repair, TARGETS } from './faults.ts';
import { GrowingSite } from './growing-site.ts';
import { Onlooker } from './onlooker.ts';
import { Recrawls } from './recrawls.ts';
import { auditRetention } from './retention.ts';
import { buildStage, type Stage } from './stage.ts';

const PATIENCE = { timeoutMs: 120_000, intervalMs: 50 };

export interface Scenario {
  seed: number;
  /** The faults of a round strike together. The last round strikes as the crawl ends and is to be archived. */
  rounds: FaultName[][];
  /** The disk store if left out. */
  s3?: TestS3['env'] | undefined;
}

export interface Report {
  problems: string[];
  pages: number;
  polls: number;
  /** Of a fourth site, and how many of those were deleted by hand. Retention deletes the rest. */
  recrawls: number;
  deletions: number;
  /** For each round: from its repair until every host had a new page, or the crawl was archived. */
  recoveriesMs: number[];
  /** Whether a full disk was a real ENOSPC. */
  mounted: boolean;
  logs: string;
}

/** Rounds of up to three faults, each on a different part. */
export function drawRounds(seed: number, count: number, store: 'disk' | 's3'): FaultName[][] {
  const dice = new Dice(`rounds ${seed}`);
  const fitting = (Object.keys(FAULTS) as FaultName[]).filter(
    (name) => FAULTS[name].target !== 'store' || name.includes('S3') === (store === 's3'),
  );
  return Array.from({ length: count }, () =>
    dice
      .shuffle(fitting)
      .filter((name, index, all) => all.findIndex((other) => FAULTS[other].target === FAULTS[name].target) === index)
      .slice(0, dice.between(1, 3)),
  );
}

/** Crawls three sites through the rounds of faults, and a fourth again and again, and audits what comes of it. The caller cleans up. */
export async function runChaos({ seed, rounds, s3 }: Scenario): Promise<Report> {
  const stage = await buildStage(new Dice(`stage ${seed}`), s3);
  const sites = await Promise.all(
    [1, 2, 3].map((host) => GrowingSite.start(`site ${seed} ${host}`, `127.0.5.${host}`)),
  );
  const crawl = await stage.http.submit({
    urls: sites.map(({ start }) => start),
    scope: 'host',
    depth: 1000,
    sitemaps: true,
    speed: { rate: 8, concurrency: 4 },
    retry: { delayMs: 200 },
  });
  const onlooker = new Onlooker(stage.http, crawl);
  const recrawls = new Recrawls(stage.http, await serve({}, { address: '127.0.5.4' }), new Dice(`recrawls ${seed}`));
  const [problems, recoveriesMs]: [string[], number[]] = [[], []];
  const wentOn = (time: number): boolean => sites.every(({ origin }) => onlooker.hasPageSince(origin, time));
  const survive = async (
    round: FaultName[],
    recovered: (repairedAt: number) => boolean | Promise<boolean>,
  ): Promise<void> => {
    await play(stage, round);
    const repairedAt = Date.now();
    await eventually(() => recovered(repairedAt), PATIENCE).catch(() => {
      throw new Error(`Work did not go on after: ${round.join(', ')}`);
    });
    recoveriesMs.push(Date.now() - repairedAt);
  };

  try {
    await eventually(() => wentOn(0), PATIENCE);
    for (const round of rounds.slice(0, -1)) await survive(round, wentOn);
    for (const site of sites) site.finish();
    await eventually(() => hasEnded(onlooker.crawl.status), PATIENCE);
    await survive(rounds.at(-1)!, () => hasLeftRedis(stage, crawl.id));

    const expected = new Map(sites.flatMap((site) => [...site.expected()]));
    problems.push(...auditRecords(expected, await eventually(() => stage.http.records(crawl.id))));
    const { status, counts } = await stage.http.get(crawl.id);
    if (status !== 'completed' || counts.done !== expected.size)
      problems.push(`The crawl is ${status} with ${counts.done} of ${expected.size} pages`);
    await eventually(() => onlooker.urls.size === expected.size).catch(() =>
      problems.push(`The cursor delivered ${onlooker.urls.size} of ${expected.size} pages`),
    );
    // Retention deletes the crawl of the three sites too.
    await Promise.all([onlooker.stop(), recrawls.stop()]);
    problems.push(...(await auditRetention(stage, recrawls)));
  } catch (error) {
    const activity = await stage.http.call(`/api/v1/crawls/${crawl.id}/activity`).catch(messageOf);
    problems.push(`${messageOf(error)}; ${JSON.stringify({ counts: onlooker.crawl.counts, activity })}`);
  }
  await Promise.all([onlooker.stop(), recrawls.stop()]);

  const logs = stage.roles.map(({ name, log }) => `== ${name}\n${log}`).join('');
  for (const { name, process } of stage.roles) {
    const { signal, code } = await process.kill();
    if (signal !== 'SIGKILL') problems.push(`The ${name} ended by itself, with ${code ?? signal}`);
  }
  problems.push(...onlooker.problems, ...recrawls.problems, ...(logs.match(/^\{"level":"error".*/gm) ?? []));
  const { polls, urls } = onlooker;
  const recrawled = { recrawls: recrawls.ids.length, deletions: recrawls.deletedAt.size };
  return { problems, pages: urls.size, polls, ...recrawled, recoveriesMs, mounted: stage.dataDisk.mounted, logs };
}

async function play(stage: Stage, round: FaultName[]): Promise<void> {
  const faults: Fault[] = round.map((name) => FAULTS[name]);
  const repairs = new Map<Fault['target'], Repair>();
  for (const fault of faults) {
    await sleep(stage.dice.between(0, 700));
    repairs.set(fault.target, await fault.strike(stage));
  }
  await sleep(faults.some(({ long }) => long) ? stage.dice.between(10_000, 14_000) : stage.dice.between(500, 4000));
  for (const target of TARGETS) await repairs.get(target)?.();
}

async function hasLeftRedis({ redis }: Stage, id: string): Promise<boolean> {
  await sleep(200);
  return (await new Child('redis-cli', ['-p', `${redis.port}`, 'keys', `*{crawl:${id}}*`]).succeeded()).trim() === '';
}
