import { type Connection, listOf } from '@gleaner/redis';
import { type CrawlState, type Fields, type Secrets, stateOf } from './crawl-state.ts';
import { decodeRow, prefixOf } from './encoding.ts';
import type { RowQuery } from './script-types.ts';
import * as scripts from './scripts.ts';
import type { Shelf } from './shelf.ts';
import type { Row, Version } from './work.ts';

export interface RowBatch {
  rows: Row[];
  /** The position to read on from. */
  next: number;
  more: boolean;
}

export interface LaneStates {
  inWork: number;
  retrying: number;
  laneCount: number;
  lanes: { name: string; length: number; dueInMs: number }[];
}

/** Null if the crawl is not in Redis. */
export async function readState(connection: Connection, id: string): Promise<CrawlState | null> {
  const reply = await connection.run(scripts.readState, prefixOf(id), {});
  if (!reply) return null;
  const fields: Fields = {};
  for (let index = 0; index < reply.fields.length; index += 2) fields[reply.fields[index]!] = reply.fields[index + 1]!;
  return stateOf(id, fields, reply.logLength, reply.now);
}

/** Reads crawls that are in Redis. Each method gives null for one that is not. */
export class FrontierReader {
  constructor(
    private readonly connection: Connection,
    private readonly shelf: Shelf,
  ) {}

  state(id: string): Promise<CrawlState | null> {
    return readState(this.connection, id);
  }

  /** With `outcome`, a batch may be empty although more follows. */
  async rows(id: string, query: RowQuery | { ids: string[] }): Promise<RowBatch | null> {
    const reply = await this.connection.run(scripts.readRows, prefixOf(id), query);
    if (!reply) return null;
    const { stay, next, more } = reply;
    const rows = listOf(reply.rows).map(decodeRow);
    try {
      await this.shelf.fill({ crawlId: id, stay }, rows);
    } catch (error) {
      // The shelf goes when its crawl leaves Redis.
      if (Number((await this.state(id))?.fields['builtAt']) !== stay) return null;
      throw error;
    }
    return { rows, next, more };
  }

  async secrets(id: string): Promise<Secrets | null> {
    const json = await this.connection.call((redis) => redis.get(`${prefixOf(id)}secrets`));
    return json ? (JSON.parse(json) as Secrets) : null;
  }

  /** In the order in which they were added. */
  anchors(id: string, from = 0): Promise<string[]> {
    return this.connection.call((redis) => redis.zrange(`${prefixOf(id)}anchors`, from, '-1'));
  }

  /** The baseline's pages, in batches. A page may come twice. */
  async *baseline(id: string): AsyncGenerator<[id: string, version: Version][]> {
    let cursor = '0';
    do {
      const [next, flat] = await this.connection.call((redis) =>
        redis.hscan(`${prefixOf(id)}baseline`, cursor, 'COUNT', 500),
      );
      const versions: [string, Version][] = [];
      for (let index = 0; index < flat.length; index += 2)
        versions.push([flat[index]!, JSON.parse(flat[index + 1]!) as Version]);
      if (versions.length > 0) yield versions;
      cursor = next;
    } while (cursor !== '0');
  }

  async lanes(id: string, limit: number): Promise<LaneStates> {
    const reply = await this.connection.run(scripts.readLanes, prefixOf(id), { limit });
    return { ...reply, lanes: listOf(reply.lanes).map(([name, length, dueInMs]) => ({ name, length, dueInMs })) };
  }
}
