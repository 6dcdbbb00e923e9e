import { Batcher, type Connection, defineScript, type Script } from '@gleaner/redis';
import type { HostLimit, LaneReport, Speed } from '@gleaner/schema';
import { capFor } from './host-limits.ts';
import acquireLua from './lua/acquire.lua';
import hostLua from './lua/host.lua';
import inspectLua from './lua/inspect.lua';
import releaseLua from './lua/release.lua';
import renewLua from './lua/renew.lua';
import slowdownLua from './lua/slowdown.lua';
import takeTokensLua from './lua/take-tokens.lua';

/** A permit that is not renewed lapses after this. */
export const PERMIT_MS = 8000;

/** A crawl's use of one host. */
export interface HostUse {
  hostname: string;
  speed: Speed;
}

export interface PermitRequest {
  crawl: string;
  /** Someone is waiting for this crawl, so it goes ahead of others on the host. */
  urgent: boolean;
  want: number;
  /** Unique to this request. */
  name: string;
}

export interface Offer {
  permits: string[];
  retryInMs: number;
  /** How many pages are worth leasing ahead for each permit that is held, to hand it on to. */
  aheadPerPermit?: number;
}

export interface TokenRequest {
  permit: string;
  crawlDelayMs: number;
  maxWaitMs: number;
  /** The permit was not released after its last page, which had this latency. It yields to any other crawl that waits. */
  handedOn?: { crawl: string; latencyMs?: number | undefined } | undefined;
}

export interface Token {
  /** If so, send after `waitMs`. If not, the wait was too long, or the permit has lapsed or must yield. */
  taken: boolean;
  waitMs: number;
  /** The gap between requests that the token stands for. */
  gapMs: number;
  /** True for the one token of a batch that reports a new slowdown. */
  slowed?: boolean;
}

export interface Release {
  permit: string;
  /** Whether any request was sent under the permit. */
  sent: boolean;
  latencyMs?: number | undefined;
  /** The site answered 429 or 503. */
  pushback?: { status: number; pauseMs: number } | undefined;
}

export interface HostReport extends Pick<LaneReport, 'open' | 'rate'> {
  waitingFor: LaneReport['waitingFor'] | false;
}

const hostScript = <Args, Result>(name: string, ...lua: string[]): Script<Args, Result> =>
  defineScript(name, hostLua, ...lua);

const acquire = hostScript<PermitRequest & { ttl: number }, Omit<Offer, 'permits'> & { granted: number }>(
  'acquire',
  acquireLua,
);
const takeTokens = hostScript<
  Pick<TokenRequest, 'crawlDelayMs' | 'maxWaitMs'> & {
    permits: string[];
    crawls: (string | false)[];
    latencies: number[];
    ttl: number;
  },
  Required<Pick<Token, 'gapMs' | 'slowed'>> & { tokens: Pick<Token, 'taken' | 'waitMs'>[] }
>('take-tokens', slowdownLua, takeTokensLua);
const release = hostScript<{ releases: Release[] }, boolean>('release', slowdownLua, releaseLua);
const renew = hostScript<{ permits: string[]; ttl: number }, false>('renew-permits', renewLua);
const inspect = hostScript<object, HostReport>('inspect-host', inspectLua);

const keyOf = ({ hostname, speed }: HostUse): string => `${hostname} ${speed.rate} ${speed.concurrency}`;

/** Rate and concurrency for each host, shared by every worker and crawl. */
export class RateLimiter {
  private readonly tokens = new Batcher<[HostUse, TokenRequest], Token>(async (batch) => {
    const [use, { crawlDelayMs, maxWaitMs }] = batch[0];
    const permits = batch.map(([, { permit }]) => permit);
    const crawls = batch.map(([, { handedOn }]) => handedOn?.crawl ?? false);
    const latencies = batch.flatMap(([, { handedOn }]) => handedOn?.latencyMs ?? []);
    const args = { permits, crawls, latencies, crawlDelayMs, maxWaitMs, ttl: PERMIT_MS };
    const { gapMs, slowed, tokens } = await this.run(takeTokens, use, args);
    return tokens.map(({ taken, waitMs }, index) => ({ taken, waitMs, gapMs, slowed: slowed && index === 0 }));
  });

  private readonly releases = new Batcher<[HostUse, Release], boolean>(async (batch) => [
    await this.run(release, batch[0][0], { releases: batch.map(([, each]) => each) }),
  ]);

  constructor(
    private readonly connection: Connection,
    private readonly limits: readonly HostLimit[],
  ) {}

  /** Grants what the host has room for now, and says when to ask again. Never waits. */
  async acquire(use: HostUse, request: PermitRequest): Promise<Offer> {
    const { granted, ...terms } = await this.run(acquire, use, { ...request, ttl: PERMIT_MS });
    return { permits: Array.from({ length: granted }, (_, index) => `${request.name}.${index + 1}`), ...terms };
  }

  /** Call just before each request: tokens taken earlier would bunch up behind a busy worker. */
  takeToken(use: HostUse, request: TokenRequest): Promise<Token> {
    return this.tokens.add(`${keyOf(use)} ${request.crawlDelayMs} ${request.maxWaitMs}`, [use, request]);
  }

  /** Resolves to true for the one release of a batch that reports a new slowdown. */
  async release(use: HostUse, report: Release): Promise<boolean> {
    return (await this.releases.add(keyOf(use), [use, report])) === true;
  }

  async renew(held: Iterable<{ use: HostUse; name: string }>): Promise<void> {
    const groups = new Map<string, { use: HostUse; permits: string[] }>();
    for (const { use, name } of held) {
      const group = groups.get(keyOf(use)) ?? { use, permits: [] };
      group.permits.push(name);
      groups.set(keyOf(use), group);
    }
    await Promise.all(
      [...groups.values()].map(({ use, permits }) => this.run(renew, use, { permits, ttl: PERMIT_MS })),
    );
  }

  /** The operator's cap on the host, if there is one. */
  capOf(hostname: string): Speed | undefined {
    const cap = capFor(this.limits, hostname.replace(/\.$/, ''));
    return cap && { rate: cap.rate, concurrency: cap.concurrency };
  }

  inspect(use: HostUse): Promise<HostReport> {
    return this.run(inspect, use, {});
  }

  private run<Args, Result>(script: Script<Args, Result>, { hostname, speed }: HostUse, args: Args): Promise<Result> {
    const name = hostname.replace(/\.$/, '');
    const terms = { speed: { ...speed, name: `${speed.rate}/${speed.concurrency}` }, cap: capFor(this.limits, name) };
    return this.connection.run(script, `gleaner:{host:${name}}:`, { ...args, ...terms });
  }
}
