import { type Connection, defineScript, listOf, type LuaList } from '@gleaner/redis';
import type { RobotsRules } from '@gleaner/robots';
import type { Outcome } from '@gleaner/schema';
import robotsCacheLua from './lua/robots-cache.lua';

/** A fetch of robots.txt that got no usable answer. It stands for the origin's health as well. */
export interface OriginFailure {
  outcome: Outcome;
  reason: string;
  transient: boolean;
  retryAfterMs?: number | null | undefined;
  /** For a timeout: how long was waited. It says nothing to a crawl that would wait longer. */
  afterMs?: number | undefined;
  /** The origin's rules were known, and then its pages stopped answering. */
  interrupted?: boolean | undefined;
}

export interface FetchedRules {
  /** The User-Agent that they were read for. */
  userAgent: string;
  rules: RobotsRules;
}

/** Times are by Redis's clock. */
export interface OriginState {
  now: number;
  fetched: (FetchedRules & { at: number }) | null;
  /** Since the last success, oldest first. */
  failures: (OriginFailure & { at: number })[];
  /** Who is fetching robots.txt now. */
  fetching: string | null;
}

interface Update {
  /** The name that takes the right to fetch, and the one that gives it up. */
  claim?: string;
  yield?: string;
  /** JSON. */
  rules?: string;
  failure?: string;
}

const script = defineScript<
  Update,
  { now: number; rules: string | false; failures: LuaList<string>; fetcher: string | false }
>('robots-cache', robotsCacheLua);

function stamped<Value>(text: string): Value & { at: number } {
  const space = text.indexOf(' ');
  return { ...(JSON.parse(text.slice(space + 1)) as Value), at: Number(text.slice(0, space)) };
}

/** Each origin's robots.txt, fetched by one worker for the whole fleet. */
export class RobotsCache {
  constructor(private readonly connection: Connection) {}

  read(origin: string): Promise<OriginState> {
    return this.run(origin, {});
  }

  /** Takes the right to fetch for a few seconds, or extends it, unless another has it. */
  claim(origin: string, name: string): Promise<OriginState> {
    return this.run(origin, { claim: name });
  }

  /** Gives the right up, and records what came of the fetch. */
  settle(
    origin: string,
    name: string,
    result: { fetched?: FetchedRules; failure?: OriginFailure },
  ): Promise<OriginState> {
    return this.run(origin, {
      yield: name,
      rules: JSON.stringify(result.fetched),
      failure: JSON.stringify(result.failure),
    });
  }

  /** Forgets every origin. For a Redis that no worker is using, and that is not a cluster. */
  async clear(): Promise<void> {
    const keys = await this.connection.call((redis) => redis.keys('gleaner:{robots:*'));
    if (keys.length > 0) await this.connection.call((redis) => redis.unlink(keys));
  }

  private async run(origin: string, args: Update): Promise<OriginState> {
    const { now, rules, failures, fetcher } = await this.connection.run(script, `gleaner:{robots:${origin}}:`, args);
    return {
      now,
      fetched: rules ? stamped<FetchedRules>(rules) : null,
      failures: listOf(failures).map(stamped<OriginFailure>),
      fetching: fetcher || null,
    };
  }
}
