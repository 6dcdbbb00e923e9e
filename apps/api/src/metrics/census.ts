import type { Engine } from '@gleaner/engine';
import { type Crawl, type CrawlStatus, hasEnded, type LaneReport, nullOn } from '@gleaner/schema';

// These keep the cost of a scrape, and its number of series, independent of the fleet's size and age.
const ARCHIVED_CRAWLS = 1000;
const INSPECTED_CRAWLS = 20;
const SHOWN_HOSTS = 100;

export type HostReport = Pick<LaneReport, 'queued' | 'open' | 'rate' | 'waitingFor'> & { host: string };

/** Counts what the fleet holds. */
export class Census {
  /** By id and time of writing, under which an archived status never changes. */
  private archived = new Map<string, CrawlStatus>();

  constructor(private readonly engine: Engine) {}

  /** The crawls in Redis, and the statuses of those and of the newest archived ones. */
  async crawls(): Promise<{ live: Crawl[]; statuses: CrawlStatus[] }> {
    const { frontier, crawls, archive } = this.engine;
    const index = await frontier.index.all();
    const found = await Promise.all([...index.keys()].map((id) => crawls.get(id).catch(nullOn('not_found'))));
    const live = found.filter((crawl) => crawl !== null);

    const archived = new Map<string, CrawlStatus>();
    for await (const { id, archivedAt, read } of archive.entries()) {
      if (index.has(id)) continue;
      const key = `${id} ${archivedAt.getTime()}`;
      const status = this.archived.get(key) ?? ((await read())?.fields['status'] as CrawlStatus | undefined);
      if (status && archived.set(key, status).size === ARCHIVED_CRAWLS) break;
    }
    this.archived = archived;
    return { live, statuses: [...live.map(({ status }) => status), ...archived.values()] };
  }

  /** The hosts with the longest queues, among the crawls with the most pages pending. */
  async hosts(crawls: Crawl[]): Promise<HostReport[]> {
    const largest = crawls
      .filter(({ status }) => !hasEnded(status))
      .sort((a, b) => b.counts.pending - a.counts.pending)
      .slice(0, INSPECTED_CRAWLS);
    const activities = await Promise.all(
      largest.map(({ id }) => this.engine.crawls.activity(id).catch(nullOn('not_found'))),
    );
    const lanes = activities.flatMap((activity) => activity?.lanes ?? []);

    // A host waits for whatever its longest lane waits for.
    const hosts = new Map<string, HostReport>();
    for (const lane of lanes.sort((a, b) => b.queued - a.queued)) {
      const host = new URL(lane.origin).hostname;
      const known = hosts.get(host) ?? { ...lane, host, queued: 0 };
      hosts.set(host, { ...known, queued: known.queued + lane.queued, rate: Math.max(known.rate, lane.rate) });
    }
    return [...hosts.values()].sort((a, b) => b.queued - a.queued).slice(0, SHOWN_HOSTS);
  }
}
