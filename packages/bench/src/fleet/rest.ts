import { setTimeout as sleep } from 'node:timers/promises';
import { GleanerClient } from '@gleaner/client';
import { Child, fleetVariables, links, ownHost, serve, startGleaner, startLocalRedis, status } from '@gleaner/testing';
import { table } from '../figures.ts';
import type { Measurement } from './measurement.ts';
import { urlsOn } from './sites.ts';

const CRAWLS = 200;
const WINDOW_MS = 20_000;
const SECRET = `whsec_${Buffer.alloc(32).toString('base64')}`;
/** A dead webhook's retries draw apart, to ten minutes in the end. By this time they are about two minutes apart. */
const BACK_OFF_MS = 280_000;

/** What Redis does for `gleaner serve` while no crawl can go on. The commands inside scripts count too. */
export async function measureRest(): Promise<Measurement> {
  const redis = await startLocalRedis({ args: ['--appendonly', 'no'] });
  const env = { ...fleetVariables({ GLEANER_REDIS_URL: redis.url }), GLEANER_PORT: '0', GLEANER_LOG_LEVEL: 'error' };
  const [url] = await startGleaner(['serve'], { env }).waitForOutput(/^http:\S+$/m);
  const client = new GleanerClient({ url });

  async function commandsSoFar(): Promise<number> {
    const stats = await new Child('redis-cli', ['-p', `${redis.port}`, 'info', 'stats']).succeeded();
    return Number(/total_commands_processed:(\d+)/.exec(stats)![1]);
  }
  async function rateAfter(settleMs: number): Promise<number> {
    await sleep(settleMs);
    const before = await commandsSoFar();
    await sleep(WINDOW_MS);
    return Math.round((((await commandsSoFar()) - before) * 1000) / WINDOW_MS);
  }

  const rows: [string, number][] = [['No crawl', await rateAfter(1000)]];
  const slow = await serve(links(), ownHost());
  for (let count = 0; count < CRAWLS; count++) {
    const { id } = await client.submit({ urls: urlsOn([slow.url], 50), follow: false, speed: 'slow' });
    await client.pause(id);
  }
  rows.push([`${CRAWLS} paused crawls`, await rateAfter(10_000)]);

  const [site, receiver] = await Promise.all([serve(links(), ownHost()), serve(status(503), ownHost())]);
  for (let count = 0; count < CRAWLS; count++)
    await client.submit({
      urls: [site.url],
      follow: false,
      speed: { rate: 1000 },
      webhook: { url: receiver.url, secret: SECRET },
    });
  rows.push([`And ${CRAWLS} ended crawls whose webhook has failed for 5 minutes`, await rateAfter(BACK_OFF_MS)]);
  return { report: table(['In Redis', 'Commands a second'], rows), met: rows[1]![1] < 100 };
}
