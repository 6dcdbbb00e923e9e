import type { Logger } from '@gleaner/engine';
import { ExtractionPool } from '@gleaner/extraction-pool';
import type { Settings } from '@gleaner/schema';
import { openLocalEngine } from './local-engine.ts';
import type { Stack, Work } from './stack.ts';
import { endpointsOf } from './typed-endpoints.ts';

export interface RuntimeOptions {
  /** The process is about to work on one crawl, so the worker's code and thread load while Redis starts. */
  works?: boolean | undefined;
  /** Networks that this process's crawls may reach, on whichever worker. */
  allow?: string[] | undefined;
  /** The folder of the built threads, if that is not this file's. */
  threadFolder?: URL | undefined;
}

/** Gleaner in this process. The command, MCP, the server, the library and the tests all start here. */
export interface Runtime extends Stack {
  local: NonNullable<Stack['local']>;
  /** A worker for the whole fleet's crawls. */
  startWorker(): Promise<Work>;
  /** A scheduler for the whole fleet. */
  startScheduler(): Promise<Work>;
}

const loadCrawler = (): Promise<typeof import('@gleaner/crawler')> => import('@gleaner/crawler');
const loadScheduler = (): Promise<typeof import('@gleaner/scheduler')> => import('@gleaner/scheduler');

export async function openRuntime(settings: Settings, log: Logger, options: RuntimeOptions = {}): Promise<Runtime> {
  const { works = false, allow = [], threadFolder } = options;
  const threadFile = threadFolder && new URL('extraction-thread.js', threadFolder);
  const newPool = (): ExtractionPool => new ExtractionPool({ threads: settings.workerThreads, threadFile });
  // The extraction thread has the most to load, so it starts first.
  let spare = works ? newPool() : undefined;
  spare?.warm();
  const opening = Promise.all([openLocalEngine(settings, log), works && loadCrawler(), works && loadScheduler()]);
  const [local] = await opening.catch(async (error: unknown) => {
    await spare?.close();
    throw error;
  });
  const { engine } = local;
  // On a fleet's Redis a crawl is the fleet's, and this process only lends a hand.
  const exclusive = local.embedded !== null;
  let purge = false;

  return {
    settings,
    crawls: engine.crawls,
    local,
    startWorker: async () => (await loadCrawler()).startWorker(engine, { newPool }),
    startScheduler: async () => (await loadScheduler()).startScheduler(engine),
    async submit(request, { typed = [], memo } = {}) {
      const typedEndpoints = exclusive ? await endpointsOf(typed) : [];
      return engine.crawls.submit(request, { exclusive, allow: [...allow, ...typedEndpoints], memo });
    },
    resume: (id) => engine.crawls.resume(id, { exclusive }),
    retry: (id) => engine.crawls.retry(id, { exclusive }),
    async work(only) {
      const [{ startWorker }, { startScheduler }] = await Promise.all([loadCrawler(), loadScheduler()]);
      const pool = spare ?? newPool();
      spare = undefined;
      const [worker, scheduler] = await Promise.all([
        startWorker(engine, { only, pool, newPool }),
        startScheduler(engine, { only }),
      ]);
      return {
        async stop(graceMs) {
          await Promise.all([worker.stop(graceMs), scheduler.stop()]);
          // A new thread costs several times what a small page does, so one pool stays for the next crawl.
          if (works || spare) await pool.close();
          else spare = pool;
        },
      };
    },
    async discard(id) {
      purge = true;
      await engine.crawls.delete(id);
    },
    async close() {
      await Promise.all([spare?.close(), local.close({ purge })]);
    },
  };
}
