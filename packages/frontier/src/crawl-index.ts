import { randomUUID } from 'node:crypto';
import { type Connection, defineScript } from '@gleaner/redis';
import type { Audience } from './crawl-state.ts';
import dropEntryLua from './lua/drop-entry.lua';

/** A hash: id -> its audience, and after a space a stamp that is new at each `add`. Format 1 has no stamps. */
const KEY = 'gleaner:crawls';

const dropEntry = defineScript<{ id: string; entry: string }, false>('drop-index-entry', dropEntryLua);

/** The crawls that are in Redis. Only an index: add a crawl before and after creating it, and remove it after it has gone. */
export class CrawlIndex {
  constructor(private readonly connection: Connection) {}

  async add(id: string, audience: Audience): Promise<void> {
    const entry = `${audience} ${randomUUID().slice(0, 8)}`;
    await this.connection.call((redis) => redis.hset(KEY, id, entry));
  }

  async remove(id: string): Promise<void> {
    await this.connection.call((redis) => redis.hdel(KEY, id));
  }

  /** For a crawl that may be coming into Redis even now. Its entry stays if it is added again after `isGone` is asked. */
  async removeIf(id: string, isGone: () => Promise<boolean>): Promise<void> {
    const entry = await this.connection.call((redis) => redis.hget(KEY, id));
    if (entry !== null && (await isGone())) await this.connection.run(dropEntry, KEY, { id, entry });
  }

  async all(): Promise<Map<string, Audience>> {
    const entries = Object.entries(await this.connection.call((redis) => redis.hgetall(KEY)));
    return new Map(entries.map(([id, entry]) => [id, entry.split(' ')[0] as Audience]));
  }
}
