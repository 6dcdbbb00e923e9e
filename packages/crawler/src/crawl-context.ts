import { hash } from 'node:crypto';
import { type Engine, RobotsCache } from '@gleaner/engine';
import { createFetcher, type Fetcher } from '@gleaner/fetcher';
import { type CrawlState, type Frontier, type Secrets, specOf, type StartedJob } from '@gleaner/frontier';
import { ClueReader } from '@gleaner/machinery';
import type { Plugins } from '@gleaner/plugins';
import type { Renderer } from '@gleaner/render';
import {
  type CrawlOptions,
  resolveSpeed,
  type Settings,
  type ShapingOptions,
  shapingOptionsOf,
  type Speed,
  VERSION,
} from '@gleaner/schema';
import { pageId, type Scope } from '@gleaner/urls';
import type { Precedent } from './keeping/precedent.ts';
import { UNLIMITED } from './keeping/unlimited.ts';
import { Customs } from './customs.ts';
import { LinkSieve } from './links/sieve.ts';
import type { Limiter } from './permit.ts';
import type { Assets } from './relay/assets.ts';
import { Lessons } from './rendering/lessons.ts';
import { Gate } from './robots/gate.ts';
import { SharedJar } from './session/shared-jar.ts';
import { Committer } from './stages/commit.ts';

/** A crawl accepts a robots.txt that the fleet fetched this long before it began. */
const ROBOTS_AGE_MS = 3_600_000;

export interface Equipment {
  engine: Engine;
  /** For the crawls that bring no proxy or networks of their own. */
  fetcher: Fetcher;
  /** Or a sentence that says how to get one. */
  renderer: Renderer | string;
  assets: Assets;
  plugins: Plugins;
}

/** What one worker knows of one crawl. It is all derived from Redis, and can be dropped at any time. */
export class CrawlContext {
  readonly id: string;
  readonly engine: Engine;
  readonly frontier: Frontier;
  readonly renderer: Renderer | string;
  readonly assets: Assets;
  readonly options: CrawlOptions;
  readonly speed: Speed;
  readonly limiter: Limiter;
  readonly plugins: Plugins;
  readonly settings: Settings;
  readonly store: Engine['store'];
  readonly documents: Engine['documents'];
  readonly shapingOptions: ShapingOptions;
  /** Equal for two crawls whose records of the same bytes are the same. */
  readonly optionsHash: string;
  readonly fetcher: Fetcher;
  readonly sieve: LinkSieve;
  readonly clues: ClueReader;
  readonly customs: Customs;
  readonly committer = new Committer(this);
  readonly lessons = new Lessons(this);
  readonly urlCount: number;
  /** A crawl that began in format 1 takes everything, and yet marks its duplicates. */
  readonly marksCopies: boolean;
  readonly login: Secrets['login'];
  gate!: Gate;
  cookies!: SharedJar;
  private readonly origins: Set<string>;
  private startedAt = 0;
  private anchorCount = 0;

  constructor(
    private readonly equipment: Equipment,
    private readonly state: CrawlState,
    private readonly secrets: Secrets | null,
    scope: Scope,
    readonly precedent: Precedent | undefined,
  ) {
    const { options, allow, urls, urlCount } = specOf(state);
    this.id = state.id;
    this.engine = equipment.engine;
    this.frontier = equipment.engine.patient.frontier;
    this.renderer = equipment.renderer;
    this.assets = equipment.assets;
    // A kept response is that of the page's last try.
    this.options = options.from === null ? options : { ...options, retry: { ...options.retry, maxAttempts: 1 } };
    this.limiter = options.from === null ? this.engine.patient.limiter : UNLIMITED;
    this.speed = resolveSpeed(options.speed);
    this.plugins = equipment.plugins;
    this.settings = this.engine.settings;
    this.store = this.engine.store;
    this.documents = this.engine.documents;
    this.shapingOptions = shapingOptionsOf(options);
    const shape = [VERSION, this.shapingOptions, this.plugins.signature];
    this.optionsHash = hash('sha1', JSON.stringify(shape), 'base64url').slice(0, 12);
    this.fetcher =
      allow.length > 0 || secrets?.proxy
        ? createFetcher(this.engine.settings, allow, secrets?.proxy)
        : equipment.fetcher;
    const starts = urls.flatMap((url) => URL.parse(url) ?? []);
    this.clues = new ClueReader(starts);
    this.customs = new Customs(this, starts);
    this.sieve = new LinkSieve(scope, options, this.plugins, this.clues);
    this.urlCount = urlCount;
    this.marksCopies = !options.everything || state.fields['format'] === '1';
    this.login = secrets?.login;
    this.origins = new Set(secrets?.origins);
  }

  /** Catches up with what other workers, or a retry, have changed. */
  async sync({ startedAt, anchorCount, sessionVersion }: StartedJob): Promise<void> {
    if (startedAt > this.startedAt) {
      this.startedAt = startedAt;
      this.cookies = new SharedJar(this.id, this.frontier.session, this.secrets?.cookieFile);
      // Whoever retries, or runs a command again, may just have changed robots.txt.
      const isRetry = startedAt > Number(this.state.fields['createdAt']);
      const freshSince = startedAt - (isRetry || this.state.audience === 'command' ? 0 : ROBOTS_AGE_MS);
      const { retry, timeoutMs, pageTimeoutMs, from, keepResponses } = specOf(this.state).options;
      const { userAgent } = this.engine.settings;
      const asker = { startedAt, freshSince, retry, timeoutMs, pageTimeoutMs, userAgent, readsKept: from !== null };
      // A robots.txt is kept only if the crawl fetches it itself, and a kept one is not the fleet's to go by.
      const isTaped = keepResponses || from !== null;
      this.gate = new Gate(
        new RobotsCache(this.engine.patient.connection),
        asker,
        isTaped || this.secrets?.proxy || this.plugins.has('request') ? this.id : null,
      );
    }
    await this.cookies.catchUp(sessionVersion);
    if (anchorCount > this.anchorCount) {
      this.sieve.widen(await this.frontier.read.anchors(this.id, this.anchorCount));
      this.anchorCount = Math.max(this.anchorCount, anchorCount);
    }
  }

  idOf(url: URL, ignoreQuery = this.options.ignoreQuery): string {
    return pageId(url, ignoreQuery);
  }

  /** The caller's headers, for the origins that they were given for and no other. */
  headersFor({ origin }: URL): Record<string, string> {
    const login = this.secrets?.logins[origin];
    return { ...(this.origins.has(origin) && this.secrets?.headers), ...(login && { authorization: login }) };
  }

  /** Whether some worker of this crawl has a browser. */
  canRender(): boolean {
    return typeof this.renderer !== 'string' || (this.state.audience !== 'command' && this.engine.fleet.renders);
  }

  close(): void {
    if (this.fetcher !== this.equipment.fetcher) this.fetcher.close();
  }
}
