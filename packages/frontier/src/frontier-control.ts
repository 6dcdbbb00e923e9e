import type { Connection } from '@gleaner/redis';
import { FORMAT_VERSION, rendersAll } from '@gleaner/schema';
import { ANY_PLUGINS, type Audience, type Fields, type Secrets, type Spec } from './crawl-state.ts';
import { encodeEntry, encodeRow, prefixOf } from './encoding.ts';
import { review } from './review.ts';
import type { EncodedVersion, Reopening, RestoreArgs, SeedArgs, UpkeepArgs } from './script-types.ts';
import * as scripts from './scripts.ts';
import type { Shelf } from './shelf.ts';
import type { Link, Row, Version } from './work.ts';

const BATCH = 1000;
const MAX_ERROR_CHARS = 1000;

/** How long the secrets of an archived crawl are kept, so that it can be retried. */
export const SECRETS_DAYS = 7;

const ENDINGS = {
  cancelled: encodeEntry({
    outcome: 'cancelled',
    detail: { reason: 'The crawl was cancelled before this page was read.' },
  }),
  failed: encodeEntry({
    outcome: 'cancelled',
    detail: { reason: 'The crawl failed before this page was read.' },
  }),
  deadline: encodeEntry({
    outcome: 'deadline',
    detail: { reason: 'The crawl reached its deadline before this page was read.' },
  }),
};

export interface NewCrawl {
  id: string;
  spec: Spec;
  secrets: Secrets;
  audience: Audience;
  /** The signature of the plug-ins that must read it. Left out, the first worker's will do. */
  plugins?: string | undefined;
  /** See `setWindow`. */
  window?: number | undefined;
  anchors: string[];
  links: Link[];
  invalid: { id: string; text: string; reason: string }[];
  baseline: AsyncIterable<[id: string, version: Version][]> | null;
}

export interface ArchivedCrawl {
  id: string;
  fields: Fields;
  anchors: string[];
  /** Stretches of the log, in order and without gaps. */
  parts: AsyncIterable<{ from: number; to: number; rows: Row[] }>;
  baseline: AsyncIterable<[id: string, version: Version][]>;
}

/** The producer's and the scheduler's side of the frontier: a crawl's life, from its creation to its removal. */
export class FrontierControl {
  constructor(
    private readonly connection: Connection,
    private readonly shelf: Shelf,
  ) {}

  /** Safe to repeat. The crawl shows, and is worked on, only once it is whole. */
  async create({
    id,
    spec,
    secrets,
    audience,
    anchors,
    links,
    invalid,
    baseline,
    plugins,
    window,
  }: NewCrawl): Promise<void> {
    const { options } = spec;
    const fields = {
      format: FORMAT_VERSION,
      spec: JSON.stringify(spec),
      audience,
      plugins: plugins ?? ANY_PLUGINS,
      window,
      limit: options.limit,
      depth: options.depth,
      cap: options.maxConcurrency ?? undefined,
      renderAll: rendersAll(options) ? 1 : undefined,
      leftovers: baseline && (options.follow || options.sitemaps) ? 1 : undefined,
    };
    let create: SeedArgs['create'] = { fields, secrets: JSON.stringify(secrets) };
    const seed = async (part: Partial<SeedArgs>): Promise<void> => {
      await this.connection.run(scripts.seed, prefixOf(id), {
        create,
        anchors: [],
        links: [],
        invalid: [],
        baseline: [],
        ...part,
      });
      create = undefined;
    };

    for await (const versions of baseline ?? []) await seed({ baseline: encodeVersions(versions) });
    const size = Math.max(links.length, invalid.length);
    for (let from = 0; from < size; from += BATCH) {
      const slice = <Item>(items: Item[]): Item[] => items.slice(from, from + BATCH);
      await seed({
        anchors: slice(anchors),
        links: slice(links),
        invalid: slice(invalid).map(({ id, text, reason }) => ({ id, detail: JSON.stringify({ text, reason }) })),
        last: from + BATCH >= size ? { deadlineMs: options.deadlineMs ?? undefined } : undefined,
      });
    }
  }

  /** Safe to repeat, and to run in two places at once. */
  async restore({ id, fields, anchors, parts, baseline }: ArchivedCrawl): Promise<void> {
    const restore = (part: Partial<RestoreArgs>): Promise<false> =>
      this.connection.run(scripts.restore, prefixOf(id), {
        fields,
        anchors: [],
        baseline: [],
        from: 0,
        to: 0,
        ...part,
      });
    for await (const { from, to, rows } of parts) await restore({ from, to, rows: rows.map(encodeRow) });
    for await (const versions of baseline) await restore({ baseline: encodeVersions(versions) });
    await restore({ anchors, last: true });
  }

  async pause(id: string): Promise<void> {
    await this.connection.run(scripts.setPaused, prefixOf(id), { paused: true });
  }

  async resume(id: string, audience: Audience): Promise<void> {
    await this.connection.run(scripts.setPaused, prefixOf(id), { paused: false, audience });
  }

  /** Holds the crawl back for a reader: no page is leased that would take its log past this length. `resume` lifts that. */
  async setWindow(id: string, window: number): Promise<void> {
    await this.connection.run(scripts.setWindow, prefixOf(id), { window });
  }

  /**
   * Reaps lapsed leases and enforces the deadline; with `end`, gives every unfinished page that outcome.
   * Resolves to the number of leases reaped.
   */
  upkeep(id: string, end?: 'cancelled' | 'deadline'): Promise<number> {
    return this.keepUp(id, { end });
  }

  /** Ends a crawl that can never go on. What it has read stays, and `retry` reopens the rest. */
  async fail(id: string, cause: string): Promise<void> {
    const error = Buffer.from(cause.slice(0, MAX_ERROR_CHARS)).toString();
    // Whoever scrapes one page sees only its record.
    const failed = encodeEntry({ outcome: 'cancelled', detail: { reason: `The crawl failed first. ${error}` } });
    await this.keepUp(id, { end: 'failed', error }, { ...ENDINGS, failed });
  }

  private async keepUp(id: string, how: Omit<UpkeepArgs, 'records'>, records = ENDINGS): Promise<number> {
    let reaped = 0;
    for (let more = true; more;) {
      const reply = await this.connection.run(scripts.upkeep, prefixOf(id), { ...how, records });
      reaped += reply.reaped;
      more = reply.more;
      if (reply.drained) await review(this.connection, id);
    }
    return reaped;
  }

  /** Resolves to the number of pages reopened, or to null if the crawl has left Redis or is ending. */
  async reopen(id: string, work: Reopening, audience: Audience, deadlineMs: number | null): Promise<number | null> {
    const args = { ...work, audience, deadlineMs: deadlineMs ?? undefined };
    const reopened = await this.connection.run(scripts.reopen, prefixOf(id), args);
    return reopened === false ? null : reopened;
  }

  /** Applies the held changes of these pages. False unless the crawl is in Redis, and has ended. */
  accept(id: string, ids: string[]): Promise<boolean> {
    return this.connection.run(scripts.accept, prefixOf(id), { ids });
  }

  /** Removes a crawl whose `run` is in the blob store, unless it has been reopened since. */
  retire(id: string, run: number, keepSecrets: boolean): Promise<boolean> {
    const secretsTtl = keepSecrets ? SECRETS_DAYS * 86_400_000 : 0;
    return this.connection.run(scripts.remove, prefixOf(id), { archivedRun: run, secretsTtl });
  }

  async remove(id: string, { tombstone }: { tombstone: boolean }): Promise<void> {
    await this.connection.run(scripts.remove, prefixOf(id), { tombstone });
    await this.shelf.sweep(id);
  }

  /** Stores how far the crawl's webhook has got. It comes back as `fields.delivery`. */
  async markDelivery(id: string, delivery: object): Promise<void> {
    await this.connection.run(scripts.mark, prefixOf(id), { delivery: JSON.stringify(delivery) });
  }
}

function encodeVersions(versions: [string, Version][]): EncodedVersion[] {
  return versions.map(([id, version]) => {
    const [family, query] = version.url.split('?');
    return { id, version: JSON.stringify(version), family: query === undefined ? undefined : family };
  });
}
