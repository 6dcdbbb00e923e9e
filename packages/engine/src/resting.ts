import type { Connection } from '@gleaner/redis';

const KEY = 'gleaner:resting';

/**
 * The crawls in Redis that need nothing for now, such as paused ones, and which no one polls. Whoever changes a crawl
 * wakes it afterwards. Every rest has an end, so a process that dies between the two costs only latency.
 */
export class RestingCrawls {
  constructor(private readonly connection: Connection) {}

  /** Read the crawl again afterwards: it may have been changed and woken meanwhile. */
  async rest(id: string, until: number): Promise<void> {
    await this.connection.call((redis) => redis.zadd(KEY, until, id));
  }

  /** Works even while Redis is full. */
  async wake(id: string): Promise<void> {
    await this.connection.call((redis) => redis.zrem(KEY, id));
  }

  async has(id: string): Promise<boolean> {
    return (await this.connection.call((redis) => redis.zscore(KEY, id))) !== null;
  }

  /** With the time at which each rest ends. */
  async all(): Promise<Map<string, number>> {
    const flat = await this.connection.call((redis) => redis.zrange(KEY, 0, '-1', 'WITHSCORES'));
    const ends = new Map<string, number>();
    for (let index = 0; index < flat.length; index += 2) ends.set(flat[index]!, Number(flat[index + 1]));
    return ends;
  }
}
