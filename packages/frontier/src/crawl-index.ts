import type { Connection } from '@gleaner/redis';
import type { Audience } from './crawl-state.ts';

const KEY = 'gleaner:crawls';

/** The crawls that are in Redis. Only an index: add a crawl before creating it, and remove it after it has gone. */
export class CrawlIndex {
  constructor(private readonly connection: Connection) {}

  async add(id: string, audience: Audience): Promise<void> {
    await this.connection.call((redis) => redis.hset(KEY, id, audience));
  }

  async remove(id: string): Promise<void> {
    await this.connection.call((redis) => redis.hdel(KEY, id));
  }

  async all(): Promise<Map<string, Audience>> {
    return new Map(
      Object.entries((await this.connection.call((redis) => redis.hgetall(KEY))) as Record<string, Audience>),
    );
  }
}
