import { type Frontier, Notices, openFrontier } from '@gleaner/frontier';
import { RateLimiter } from '@gleaner/rate-limit';
import { connect, Connection, refuseEviction } from '@gleaner/redis';
import type { Settings } from '@gleaner/schema';
import { DocumentStore, openStore } from '@gleaner/storage';
import { Archive } from './archive.ts';
import type { Backend } from './backend.ts';
import { Crawls } from './crawls.ts';
import { Fleet } from './fleet.ts';
import type { Logger } from './log.ts';
import { Queues } from './queues.ts';
import { RestingCrawls } from './resting.ts';
import { checkSharedStorage } from './shared-storage.ts';

/** One process's hold on the fleet. Its own calls report a Redis outage; those of `patient` wait it out. */
export interface Engine extends Backend {
  crawls: Crawls;
  documents: DocumentStore;
  patient: { connection: Connection; frontier: Frontier; limiter: RateLimiter };
  /** Rejects with the reason if Redis or the blob store cannot serve. */
  checkReady(): Promise<void>;
  close(): Promise<void>;
}

/** Refuses to join a fleet whose Redis may evict keys, or whose blob store this process does not see. */
export async function openEngine(settings: Settings, redisUrl: string, log: Logger): Promise<Engine> {
  const client = await connect(redisUrl);
  try {
    const connection = new Connection(client, redisUrl, false);
    const [store] = await Promise.all([openStore(settings), refuseEviction(connection)]);
    const backend: Backend = {
      settings,
      log,
      connection,
      store,
      frontier: openFrontier(connection, store),
      limiter: new RateLimiter(connection, settings.hostLimits),
      archive: new Archive(store),
      notices: new Notices(client),
      resting: new RestingCrawls(connection),
      queues: new Queues(connection),
      fleet: new Fleet(connection),
    };
    const marker = await checkSharedStorage(backend);
    await backend.fleet.join();

    const patient = new Connection(client, redisUrl, true);
    return {
      ...backend,
      crawls: new Crawls(backend),
      documents: new DocumentStore(store),
      patient: {
        connection: patient,
        frontier: openFrontier(patient, store),
        limiter: new RateLimiter(patient, settings.hostLimits),
      },
      async checkReady() {
        await Promise.all([connection.call((redis) => redis.ping()), store.get(marker)]);
      },
      async close() {
        backend.notices.close();
        if (client.status === 'ready') await Promise.allSettled([backend.queues.close(), backend.fleet.leave()]);
        backend.fleet.stop();
        client.disconnect();
      },
    };
  } catch (error) {
    client.disconnect();
    throw error;
  }
}
