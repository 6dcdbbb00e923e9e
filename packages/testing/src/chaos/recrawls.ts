import { setTimeout as sleep } from 'node:timers/promises';
import { type CrawlRequestInput, messageOf } from '@gleaner/schema';
import { eventually } from '../eventually.ts';
import { html, links } from '../handlers.ts';
import { prose } from '../prose.ts';
import type { Site } from '../site.ts';
import type { Dice } from './dice.ts';
import type { PlainApi } from './plain-api.ts';

const PATHS = Array.from({ length: 12 }, (_, index) => `/p${index}`);
const EDITS = 3;
const MOST_KEPT = 3;
const PAUSE_MS = 500;
const PATIENCE = { timeoutMs: 120_000, intervalMs: 250 };

interface Recrawl {
  id: string;
  /** By path: what the site said when it was crawled. */
  texts: Map<string, string>;
}

/** A caller who crawls a changing site again and again through every fault, and deletes crawls in any order. */
export class Recrawls {
  readonly problems: string[] = [];
  /** Every crawl, oldest first. */
  readonly ids: string[] = [];
  /** By crawl: when its deletion began. */
  readonly deletedAt = new Map<string, number>();
  readonly request: CrawlRequestInput;
  private readonly texts = new Map<string, string>();
  private kept: Recrawl[] = [];
  private stopped = false;
  private readonly loop: Promise<void>;

  constructor(
    private readonly http: PlainApi,
    private readonly site: Site,
    private readonly dice: Dice,
  ) {
    this.request = { urls: [site.url], sitemaps: false, acceptChanges: true, speed: { rate: 100, concurrency: 8 } };
    site.routes['/'] = links(...PATHS);
    this.edit(PATHS);
    this.loop = this.run().catch((error: unknown) => void this.problems.push(`Recrawls stopped: ${messageOf(error)}`));
  }

  /** Resolves once the crawl under way has ended. */
  stop(): Promise<void> {
    this.stopped = true;
    return this.loop;
  }

  /** Checks the last crawl, and resolves to the number of its pages that an earlier one had stored. */
  auditLast(): Promise<number> {
    return this.audit(this.kept.at(-1)!);
  }

  private async run(): Promise<void> {
    await this.crawl();
    // However soon it is stopped, the last crawl shares pages with one that is left for retention to delete.
    for (let isLast = false; !isLast; await sleep(PAUSE_MS)) {
      isLast = this.stopped;
      this.edit(this.dice.shuffle(PATHS).slice(0, EDITS));
      await this.crawl(!isLast && this.dice.between(1, 3) === 1);
      if (!isLast && this.kept.length > MOST_KEPT) await this.delete(this.dice.pick(this.kept));
      for (const crawl of this.kept) await this.audit(crawl);
    }
  }

  private edit(paths: string[]): void {
    for (const path of paths) {
      this.texts.set(path, prose(`${path} ${this.ids.length}`));
      this.site.routes[path] = html(`<title>Page ${path}</title><main><p>${this.texts.get(path)}</p></main>`);
    }
  }

  /** Its baseline is one of the last two crawls. With `dropsBaseline`, that is deleted while this one runs. */
  private async crawl(dropsBaseline = false): Promise<void> {
    const baseline = this.kept.length > 0 ? this.dice.pick(this.kept.slice(-2)) : undefined;
    const request = { ...this.request, baseline: baseline?.id ?? null };
    const { id } = await this.patiently(() => this.http.submit(request, `recrawl-${this.ids.length}`));
    this.ids.push(id);
    this.kept.push({ id, texts: new Map(this.texts) });
    if (dropsBaseline) await this.delete(baseline!);
    await this.http.ended(id);
  }

  private async delete(crawl: Recrawl): Promise<void> {
    this.kept = this.kept.filter((each) => each !== crawl);
    this.deletedAt.set(crawl.id, Date.now());
    await this.patiently(() => this.http.delete(`/api/v1/crawls/${crawl.id}`));
  }

  private async audit({ id, texts }: Recrawl): Promise<number> {
    const records = await this.patiently(() => this.http.records(id));
    for (const [path, text] of texts) {
      const found = records.filter(({ url }) => url === this.site.url + path);
      if (found.length !== 1 || found[0]!.markdown?.trim() !== text)
        this.problems.push(`Recrawl ${id} has ${path} as ${JSON.stringify(found)}`);
    }
    return records.filter(({ change }) => change === 'unchanged').length;
  }

  /** In an outage the API may be silent or say 503, but not that a page is missing. */
  private patiently<Result>(call: () => Promise<Result>): Promise<Result> {
    const check = (error: { status?: number }): never => {
      const isWrong = (error.status ?? 503) !== 503 || /pages\/\S+ is missing/.test(messageOf(error));
      if (isWrong && this.problems.length < PATHS.length) this.problems.push(`The API answered ${messageOf(error)}`);
      throw error;
    };
    return eventually(() => call().catch(check), PATIENCE);
  }
}
