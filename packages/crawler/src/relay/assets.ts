import type { Ask, Reply } from '@gleaner/render';
import { LRUCache } from 'lru-cache';

const MAX_BYTES = 64 * 1024 * 1024;
const MAX_AGE_MS = 600_000;
const ENTRY_BYTES = 2048;
/** A `Document` is a frame. Images and fonts are fetched for screenshots. */
const KEPT_TYPES = new Set(['Script', 'Stylesheet', 'Document', 'Image', 'Font']);
/** These are the same for every page of a crawl, or are part of the key. */
const HARMLESS_VARY = /^(?:|accept|accept-encoding|accept-language|user-agent|origin)$/i;

/** A worker's scripts, styles and frames, each for the crawl that fetched it alone. Pages that want the same one at once share a request. */
export class Assets {
  private readonly kept = new LRUCache<string, Reply>({
    maxSize: MAX_BYTES,
    ttl: MAX_AGE_MS,
    ttlAutopurge: true,
    sizeCalculation: ({ body }, key) => body.length + key.length + ENTRY_BYTES,
  });
  private readonly loading = new Map<string, Promise<unknown>>();

  async get(crawlId: string, ask: Ask, load: () => Promise<Reply>): Promise<Reply> {
    if (ask.method !== 'GET' || !KEPT_TYPES.has(ask.type)) return load();
    const key = `${crawlId} ${ask.type} ${ask.headers['origin'] ?? ''} ${ask.url.href}`;
    // If the page that asked first fails, or gets a reply for itself alone, this one asks too.
    if (this.loading.has(key)) await this.loading.get(key);
    const kept = this.kept.get(key);
    if (kept) return kept;

    const loading = load().then((reply) => {
      if (isStatic(reply)) this.kept.set(key, { ...reply, headers: { ...reply.headers, 'set-cookie': undefined } });
      return reply;
    });
    const ended = loading.catch(() => {}).then(() => this.loading.delete(key));
    this.loading.set(key, ended);
    return loading;
  }
}

/** `no-cache` and `max-age=0` are many servers' default for files that do not change, so they are not heeded. */
function isStatic({ status, headers }: Reply): boolean {
  const varies = !(headers.vary ?? '').split(',').every((name) => HARMLESS_VARY.test(name.trim()));
  return [200, 301, 308].includes(status) && !varies && !/no-store/i.test(headers['cache-control'] ?? '');
}
