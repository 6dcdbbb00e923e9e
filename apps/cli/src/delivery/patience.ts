import { Outage } from '@gleaner/retry/outage';
import { type Crawl, type CrawlService, messageOf } from '@gleaner/schema';
import { say } from '../terminal/streams.ts';

const PATIENCE_MS = 60_000;
const PAUSE_MS = 500;

/** The service, with reads that wait out an outage of Redis or the store for a minute, as the workers do for longer. */
export function patiently(service: CrawlService, signal: AbortSignal): CrawlService {
  const onWait = (error: unknown, attempt: number): void => {
    if (attempt === 0) say(`Waiting: ${messageOf(error)}`);
  };
  const outage = new Outage({ ms: PATIENCE_MS, pauseMs: () => PAUSE_MS, signal, onWait });

  const reads: Pick<CrawlService, 'pages' | 'watch'> = {
    pages: (id, query) => outage.outlast(() => service.pages(id, query)),
    async *watch(id, stop): AsyncGenerator<Crawl> {
      for (;;) {
        try {
          for await (const crawl of service.watch(id, stop)) {
            outage.end();
            yield crawl;
          }
          return;
        } catch (error) {
          await outage.waitOut(error);
        }
      }
    },
  };
  return Object.assign(Object.create(service) as CrawlService, reads);
}
