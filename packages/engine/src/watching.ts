import { crawlOf } from '@gleaner/frontier';
import { type Crawl, hasEnded } from '@gleaner/schema';
import { Alarm } from './alarm.ts';
import type { Backend } from './backend.ts';
import { locate } from './locate.ts';

const FIRST_POLL_MS = 20;
const SLOWEST_POLL_MS = 250;

export async function* watchCrawl(backend: Backend, id: string, signal?: AbortSignal): AsyncGenerator<Crawl> {
  const alarm = new Alarm();
  const ring = (): void => alarm.ring();
  const stopListening = backend.notices.listen((notice, crawlId) => notice === 'ended' && crawlId === id && ring());
  signal?.addEventListener('abort', ring);
  try {
    let last = '';
    for (let pollMs = FIRST_POLL_MS; !signal?.aborted; pollMs = Math.min(pollMs * 2, SLOWEST_POLL_MS)) {
      const crawl = crawlOf(await locate(backend, id));
      const progress = JSON.stringify([crawl.status, crawl.counts, crawl.outcomes]);
      if (progress !== last) yield crawl;
      if (hasEnded(crawl.status)) return;
      last = progress;
      await alarm.wait(pollMs);
    }
  } finally {
    stopListening();
    signal?.removeEventListener('abort', ring);
  }
}
