import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { OriginFailure, OriginState, RobotsCache } from '@gleaner/engine';
import type { FetchError } from '@gleaner/fetcher';
import { Postponed, Refused } from '@gleaner/retry';
import type { RobotsRules } from '@gleaner/robots';
import { SHORT_WAIT_MS } from '../permit.ts';
import { RecentMap } from '../recent-map.ts';
import type { Sender } from '../sender.ts';
import { failureOf, fetchRobots } from './fetch-robots.ts';
import { type Asker, type Health, judgeOrigin } from './origin-health.ts';

/** After this a worker looks at the fleet's copy again, which Redis keeps for a day. */
const LOCAL_COPY_MS = 600_000;
const ORIGINS_REMEMBERED = 5000;
const RENEW_CLAIM_MS = 2000;
const POLL_MS = 50;
/** So many different pages in a row without an answer cast doubt on the host itself. */
const MISSES_BEFORE_DOUBT = 5;

interface Known {
  rules: RobotsRules;
  until: number;
  missed: Set<string>;
}

/** Stands before every request of one crawl: it knows each origin's rules, and whether the origin is alive at all. */
export class Gate {
  private readonly known = new RecentMap<Known>(ORIGINS_REMEMBERED);
  private readonly learning = new Map<string, Promise<RobotsRules>>();

  /** With `privateTo`, nothing is shared with other crawls: what comes through a caller's proxy, or answers a plug-in's headers, is not the fleet's to trust. */
  constructor(
    private readonly cache: RobotsCache,
    private readonly asker: Asker,
    private readonly privateTo: string | null,
  ) {}

  /** Throws `Postponed` while the rules are being fetched, and `Refused` if the origin is out of reach. */
  async rulesFor(origin: string, sender: Sender): Promise<RobotsRules> {
    const known = this.known.get(origin);
    if (known && known.until > Date.now()) return known.rules;

    const pending = this.learning.get(origin);
    if (pending) {
      const rules = await Promise.race([pending.catch(() => null), sleep(SHORT_WAIT_MS, null, { ref: false })]);
      if (!rules) throw new Postponed(POLL_MS);
      return rules;
    }
    const learning = this.learn(origin, sender).finally(() => this.learning.delete(origin));
    this.learning.set(origin, learning);
    return learning;
  }

  knownRules(origin: string): RobotsRules | undefined {
    return this.known.get(origin)?.rules;
  }

  heardFrom(origin: string): void {
    const known = this.known.get(origin);
    if (known && known.missed.size > 0) known.missed.clear();
  }

  /** Once in doubt, the origin's pages wait until its robots.txt answers again. */
  async missed(origin: string, pageId: string, error: FetchError): Promise<void> {
    const known = this.known.get(origin);
    if (this.asker.readsKept || !known || known.until === 0 || known.missed.add(pageId).size < MISSES_BEFORE_DOUBT)
      return;
    known.until = 0;
    // It counts as an interruption even with one attempt allowed, so that only the probe can condemn the origin.
    const failure = { ...failureOf(error, false, this.asker.timeoutMs), transient: true, interrupted: true };
    await this.cache.settle(this.keyOf(origin), '', { failure });
  }

  private async learn(origin: string, sender: Sender): Promise<RobotsRules> {
    let health = judgeOrigin(await this.cache.read(this.keyOf(origin)), this.asker);
    if (health.verdict === 'fetch') health = await this.fetchOnce(origin, sender);

    if (health.verdict === 'unreachable') throw unreachable(health.failure, health.attempts);
    if (health.verdict !== 'known') throw new Postponed(health.verdict === 'wait' ? health.ms : POLL_MS);
    this.known.set(origin, { rules: health.rules, until: Date.now() + LOCAL_COPY_MS, missed: new Set() });
    return health.rules;
  }

  /** Fetches robots.txt, unless another worker is doing so or has just done it. */
  private async fetchOnce(origin: string, sender: Sender): Promise<Health> {
    const [key, name] = [this.keyOf(origin), randomUUID()];
    const claimed = await this.cache.claim(key, name);
    if (claimed.fetching !== name) return { verdict: 'wait', ms: POLL_MS };

    const renewal = setInterval(() => void this.cache.claim(key, name).catch(() => {}), RENEW_CLAIM_MS);
    let learnt: Parameters<RobotsCache['settle']>[2] = {};
    let state: OriginState;
    try {
      if (judgeOrigin(claimed, this.asker).verdict === 'fetch') {
        const result = await fetchRobots(origin, sender, this.asker.userAgent);
        // What the address guard allows differs from crawl to crawl, so its refusal is not shared.
        if ('failure' in result && result.failure.outcome === 'blocked_address') throw unreachable(result.failure, 0);
        learnt = 'rules' in result ? { fetched: { userAgent: this.asker.userAgent, rules: result.rules } } : result;
      }
    } finally {
      clearInterval(renewal);
      state = await this.cache.settle(key, name, learnt);
    }
    return judgeOrigin(state, this.asker);
  }

  private keyOf(origin: string): string {
    return this.privateTo ? `${origin}/${this.privateTo}` : origin;
  }
}

function unreachable({ outcome, reason }: OriginFailure, originAttempts: number): Refused {
  return new Refused({ outcome, reason, transient: false, originAttempts });
}
