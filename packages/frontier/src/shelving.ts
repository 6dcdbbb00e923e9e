import type { Connection } from '@gleaner/redis';
import { isRetryable } from '@gleaner/schema';
import type { CrawlState } from './crawl-state.ts';
import { contentKeyOf, prefixOf } from './encoding.ts';
import type { FrontierReader } from './frontier-reader.ts';
import * as scripts from './scripts.ts';
import { type Shelf, SHELF_PART } from './shelf.ts';
import type { Row } from './work.ts';

/** A retry needs a page's URL in Redis, so only pages that none reopens are shelved. */
const isFinal = ({ outcome, held }: Row): boolean =>
  !isRetryable(outcome) && outcome !== 'redirect' && outcome !== 'invalid_url' && held === undefined;

/** Moves a running crawl's finished pages out of Redis, but for the few bytes that admission needs. */
export class Shelving {
  constructor(
    private readonly connection: Connection,
    private readonly reader: FrontierReader,
    private readonly shelf: Shelf,
  ) {}

  /** Shelves the next part of the log, and resolves to false if it is not whole yet. Safe to run in two places at once. */
  async shelveNext({ id, fields, logLength }: CrawlState): Promise<boolean> {
    const from = await this.lengthOf(id);
    const to = from + SHELF_PART;
    if (to > logLength) return false;

    const batch = await this.reader.rows(id, { from, limit: SHELF_PART });
    if (!batch) return false;
    // Rows that were read before the part was shelved include all that another process can have shelved from it.
    if ((await this.lengthOf(id)) !== from) return true;

    const stay = Number(fields['builtAt']);
    const rows = batch.rows.filter(isFinal);
    if (rows.length > 0) await this.shelf.put({ crawlId: id, stay }, from, rows);
    const pages = rows.map((row) => ({ id: row.id, position: row.position, content: contentKeyOf(row) }));
    const moved = await this.connection.run(scripts.shelve, prefixOf(id), { stay, from, to, pages });
    return moved || (await this.lengthOf(id)) > from;
  }

  /** Call once a crawl has left Redis, and before it leaves the index. */
  sweep(id: string): Promise<void> {
    return this.shelf.sweep(id);
  }

  private async lengthOf(id: string): Promise<number> {
    return Number(await this.connection.call((redis) => redis.hget(`${prefixOf(id)}shelf`, 'length')));
  }
}
