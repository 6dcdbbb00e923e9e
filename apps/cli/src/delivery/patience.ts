import { setTimeout as sleep } from 'node:timers/promises';
import { type Crawl, type CrawlService, hasCode, messageOf, type PageBatch } from '@gleaner/schema';
import { say } from '../terminal/streams.ts';

const PATIENCE_MS = 60_000;
const PAUSE_MS = 500;

/** The service, with reads that wait out an outage of Redis or the store for a minute, as the workers do for longer. */
export function patiently(service: CrawlService, signal: AbortSignal): CrawlService {
  let downSince: number | null = null;
  const waitOut = async (error: unknown): Promise<void> => {
    if (!hasCode(error, 'unavailable')) throw error;
    if (downSince === null) say(`Waiting: ${messageOf(error)}`);
    downSince ??= Date.now();
    if (signal.aborted || Date.now() - downSince > PATIENCE_MS) throw error;
    await sleep(PAUSE_MS);
  };

  const reads: Pick<CrawlService, 'pages' | 'watch'> = {
    async pages(id, query): Promise<PageBatch> {
      for (;;) {
        try {
          const batch = await service.pages(id, query);
          downSince = null;
          return batch;
        } catch (error) {
          await waitOut(error);
        }
      }
    },
    async *watch(id, stop): AsyncGenerator<Crawl> {
      for (;;) {
        try {
          for await (const crawl of service.watch(id, stop)) {
            downSince = null;
            yield crawl;
          }
          return;
        } catch (error) {
          await waitOut(error);
        }
      }
    },
  };
  return Object.assign(Object.create(service) as CrawlService, reads);
}
