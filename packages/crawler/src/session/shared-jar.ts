import type { CookieChange, Frontier, SessionMark, SessionNews } from '@gleaner/frontier';
import { keyOf, type SavedCookie } from '@gleaner/session/cookie';
import type { Change, Jar } from '@gleaner/session/jar';
import type { Grant } from '@gleaner/session/login';

/** One worker's copy of a crawl's cookies and login. It loads nothing, and asks Redis nothing, until there is a cookie. */
export class SharedJar implements SessionMark {
  version = 0;
  generation = 0;
  isLive = false;
  grant: Grant | undefined;
  jar: Jar | undefined;
  private readonly unshared = new Map<string, CookieChange>();
  private sharing: Promise<unknown> = Promise.resolve();
  private nextShare: Promise<void> | undefined;

  constructor(
    private readonly crawlId: string,
    private readonly redis: Frontier['session'],
    private readonly cookieFile: string | undefined,
  ) {}

  async catchUp(version: number): Promise<void> {
    if (version > this.version) await this.share();
    if (this.cookieFile && !this.jar) await this.open();
  }

  async fileCookies(): Promise<SavedCookie[]> {
    return this.cookieFile ? (await import('@gleaner/session/cookie-file')).readCookieFile(this.cookieFile) : [];
  }

  async open(): Promise<Jar> {
    if (this.jar) return this.jar;
    const [{ Jar }, cookies] = await Promise.all([import('@gleaner/session/jar'), this.fileCookies()]);
    return (this.jar ??= new Jar(cookies));
  }

  /** Takes cookies that were set in this `generation`. `share` passes the changes on. */
  put(cookies: SavedCookie[], generation: number): Change[] {
    if (generation !== this.generation) return [];
    const changes = cookies.flatMap((cookie) => this.jar!.put(cookie));
    for (const { cookie, kind } of changes) {
      const key = keyOf(cookie);
      this.unshared.set(key, { key, cookie: kind === 'evicted' ? undefined : JSON.stringify(cookie) });
    }
    return changes;
  }

  /** Exchanges changes with the fleet. All who call while one exchange is under way share the next. */
  share(): Promise<void> {
    if (this.nextShare) return this.nextShare;
    this.nextShare = this.sharing.then(async () => {
      this.nextShare = undefined;
      const changes = [...this.unshared.values()];
      this.unshared.clear();
      await this.apply(await this.redis.share(this.crawlId, this, changes));
    });
    this.sharing = this.nextShare.catch(() => {});
    return this.nextShare;
  }

  private async apply({ version, generation, isLive, grant, cookies }: SessionNews): Promise<void> {
    if (generation !== this.generation) {
      const { Jar } = await import('@gleaner/session/jar');
      this.grant = grant === undefined ? undefined : (JSON.parse(grant) as Grant);
      this.jar = new Jar(this.grant?.cookies);
      this.generation = generation;
      this.unshared.clear();
    }
    if (cookies.length > 0) await this.open();
    for (const json of cookies) {
      const cookie = JSON.parse(json) as SavedCookie;
      if (!this.unshared.has(keyOf(cookie))) this.jar!.put(cookie);
    }
    Object.assign(this, { version, isLive });
  }
}
