import { KIND, type Secrets } from '@gleaner/frontier';
import { siteOfHost } from '@gleaner/session/login';
import type { CrawlContext } from '../crawl-context.ts';
import type { Conclusion, Page } from '../page.ts';
import type { Sender } from '../sender.ts';
import { resultsOf } from '../stages/commit.ts';
import { Alarms } from './alarms.ts';
import { takeTurnToLogIn } from './logging-in.ts';
import type { Visit } from './visit.ts';
import { type Finding, Watch } from './watch.ts';
import { wireOf } from './wire.ts';

/** How often a page is read again: in all, when it was the first to find the session gone, and when nobody can tell. */
const MAX_REREADS = { all: 10, asFirst: 2, unknown: 2 };
/** Without a witness, a demand to log in is believed until so many logins have changed nothing. */
const MAX_FUTILE_LOGINS = 3;
const RECENT_PAGES = 2;
const SPREAD_MS = 1000;

/** Keeps a crawl logged in, on one worker. */
export class Membership {
  private watch: { generation: number; watch: Watch } | undefined;
  private futileLogins = 0;
  /** Pages that were open, which the next login may take as its witness. */
  private recent: string[] = [];

  constructor(
    private readonly crawl: CrawlContext,
    private readonly login: NonNullable<Secrets['login']>,
  ) {}

  /** Does a lease's `work` while the crawl is logged in, and gives the lease back if it turns out not to have been. */
  async attend(page: Page, sender: Sender, work: () => Promise<Conclusion>): Promise<Conclusion> {
    const visit = sender.visit!;
    const { note, lease } = page;
    const { grant, isLive, generation } = visit.cookies;
    if (generation !== visit.generation) return { requeue: {} };
    if (!isLive || !grant) {
      const alarming = note.rereads ? [page.url.href] : [];
      return takeTurnToLogIn(this.login, [...alarming, ...this.recent], page, sender, this.crawl);
    }

    if (!grant.sites.includes(siteOfHost(page.url.hostname))) return work();
    // What the page has from an earlier login would undo this one.
    if (note.generation !== generation) Object.assign(note, { generation, chain: undefined, kept: undefined });
    const { attempts, excused } = note;
    const alarms = (visit.alarms = new Alarms(grant, page.url));
    const conclusion = await work();
    visit.alarms = undefined;
    if ('requeue' in conclusion) return conclusion;

    for (const { record } of resultsOf(conclusion)) alarms.noteRecord(record);
    // Most of the places where a sitemap is looked for have none.
    if (lease.kind === KIND.sitemap) alarms.hints.clear();
    if (conclusion.own?.record.outcome === 'ok' && !alarms.isRaised)
      this.recent = [page.url.href, ...this.recent].slice(0, RECENT_PAGES);
    if (!(await this.needsRereading(alarms, page, sender, visit))) return conclusion;

    const rereads = (note.rereads ?? 0) + 1;
    // Pages that lost a session together come back apart, so that only the one that ends it loses the next.
    const delayMs = (rereads - 1) * SPREAD_MS * Math.random();
    return { requeue: { delayMs, note: { ...note, chain: undefined, kept: undefined, attempts, excused, rereads } } };
  }

  private async needsRereading(alarms: Alarms, { note }: Page, sender: Sender, visit: Visit): Promise<boolean> {
    const { crawl } = this;
    const { cookies, generation } = visit;
    const rereads = note.rereads ?? 0;
    const isOutdated = (): boolean => cookies.generation !== generation || !cookies.isLive;
    const finding = isOutdated() ? undefined : await this.check(alarms, rereads, sender, visit);
    if (isOutdated()) return alarms.isRaised && rereads < MAX_REREADS.all;
    if (finding === 'alive') return false;
    if (finding !== 'ended') return rereads < MAX_REREADS.unknown;

    if (await crawl.frontier.session.end(crawl.id, generation)) {
      crawl.engine.log.info({ crawl: crawl.id }, 'the session has ended');
      note.sessionsEnded = (note.sessionsEnded ?? 0) + 1;
    }
    await cookies.share();
    return rereads < MAX_REREADS.all && (note.sessionsEnded ?? 0) <= MAX_REREADS.asFirst;
  }

  private async check(alarms: Alarms, rereads: number, sender: Sender, visit: Visit): Promise<Finding> {
    const { witness } = visit.cookies.grant!;
    if (!witness) {
      if (!alarms.hasDemand) return 'alive';
      if (rereads > 0) this.futileLogins++;
      return rereads === 0 && this.futileLogins < MAX_FUTILE_LOGINS ? 'ended' : 'alive';
    }
    const { generation } = visit;
    if (this.watch?.generation !== generation) this.watch = { generation, watch: new Watch(witness) };
    // The check takes a permit of its own, and may have to wait for one that does.
    if (alarms.isRaised) await sender.permit.release();
    return this.watch.watch.check(alarms, wireOf(sender, this.crawl, visit));
  }
}
