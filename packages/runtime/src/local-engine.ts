import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine, Logger } from '@gleaner/engine';
import { GleanerError, type Settings } from '@gleaner/schema';
import { EmbeddedRedis } from './embedded/index.ts';

export interface LocalEngine {
  engine: Engine;
  /** Null with GLEANER_REDIS_URL. */
  embedded: EmbeddedRedis | null;
  /** `purge` leaves no trace of deleted crawls in the embedded Redis's files. */
  close(options?: { purge?: boolean }): Promise<void>;
}

/** The engine in this process, on the fleet's Redis or else the embedded one, which starts while the engine loads. */
export async function openLocalEngine(settings: Settings, log: Logger): Promise<LocalEngine> {
  const [embedded, { openEngine, RobotsCache }] = await Promise.all([
    settings.redisUrl ? null : EmbeddedRedis.join(settings.dataDir, log),
    import('@gleaner/engine'),
  ]);
  for (let attempt = 1; ; attempt++) {
    try {
      const engine = await openEngine(settings, embedded?.url ?? settings.redisUrl!, log);
      const close: LocalEngine['close'] = async (options) => {
        // The next command reads robots.txt anew, and does not take a host that was down for one that still is.
        if (options?.purge && (await embedded?.isAlone()))
          await new RobotsCache(engine.connection).clear().catch(() => {});
        await engine.close().finally(() => embedded?.leave(options));
      };
      return { engine, embedded, close };
    } catch (error) {
      // The server may have been stopping, after its last user, just as this one came. It is then started again.
      const passing = !(error instanceof GleanerError) || error.code === 'unavailable';
      if (!embedded || !passing || attempt === 5) {
        await embedded?.leave();
        throw error;
      }
      await sleep(50 * attempt);
    }
  }
}
