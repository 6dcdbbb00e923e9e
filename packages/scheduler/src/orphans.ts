import { crawlFolder, type Engine, isCrawlId, servesOneRedis } from '@gleaner/engine';

/** Also how long a folder must lie unowned and unchanged. No clock is read, so a jump of one cannot shorten that. */
export const ORPHANS_EVERY_MS = 30 * 60_000;

const CRAWLS = 'crawls/';
/** Past this many blobs of one crawl, a new listing that starts after them costs less than reading on. */
const SKIP_AFTER_BLOBS = 1000;

/** Sweeps the blobs of crawls that neither Redis nor the archive knows, as a flush of Redis leaves them. */
export class Orphans {
  /** The unowned folders of the last sweep, and the bytes that each held. */
  private suspects = new Map<string, number>();

  constructor(private readonly engine: Engine) {}

  /** It takes two sweeps to delete a folder: a command's stand-in baseline has no owner until it is whole. */
  async sweep(): Promise<void> {
    const { archive, store, log } = this.engine;
    const earlier = this.suspects;
    this.suspects = new Map();
    if (!(await servesOneRedis(store))) {
      log.info({ marks: store.locate('redis') }, 'orphans are not swept, since more than one Redis has used the store');
      return;
    }

    const archived = new Set<string>();
    for await (const { id } of archive.entries()) archived.add(id);
    for await (const id of this.folders()) {
      if (archived.has(id) || (await this.isOwned(id))) continue;
      const bytes = await this.bytesOf(id);
      if (earlier.get(id) === bytes) {
        await archive.delete(id);
        log.warn({ crawl: id, bytes }, 'swept the pages of a crawl that Redis had lost');
      } else this.suspects.set(id, bytes);
    }
  }

  /** A crawl is archived before it leaves Redis, so this order misses none. */
  private async isOwned(id: string): Promise<boolean> {
    const { frontier, archive } = this.engine;
    if ((await frontier.read.state(id)) !== null || (await archive.summary(id)) !== null) return true;
    // Other crawls point to its pages.
    return archive.families.remembers(id);
  }

  private async bytesOf(id: string): Promise<number> {
    let bytes = 0;
    for await (const { size } of this.engine.store.list(crawlFolder(id))) bytes += size;
    return bytes;
  }

  private async *folders(): AsyncGenerator<string> {
    let [current, blobs] = ['', 0];
    for (let after: string | undefined, more = true; more;) {
      more = false;
      for await (const { key } of this.engine.store.list(CRAWLS, after)) {
        const id = key.split('/')[1]!;
        if (!isCrawlId(id)) continue;
        if (id !== current) {
          [current, blobs] = [id, 0];
          yield id;
        } else if (++blobs === SKIP_AFTER_BLOBS) {
          [after, more] = [`${crawlFolder(id)}~`, true];
          break;
        }
      }
    }
  }
}
