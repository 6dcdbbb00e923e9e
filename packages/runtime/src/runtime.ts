import type { Logger, SubmitOptions } from '@gleaner/engine';
import type { Plugins } from '@gleaner/plugins';
import { GleanerError, isLasting, type Settings } from '@gleaner/schema';
import { openLocalEngine } from './local-engine.ts';
import type { Extractors } from './offline.ts';
import type { Stack, Work } from './stack.ts';
import { Threads } from './threads.ts';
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
  /** For bytes that no crawl fetched. */
  extractors(): Promise<Extractors>;
  /** A worker for the whole fleet's crawls. */
  startWorker(): Promise<Work>;
  /** A scheduler for the whole fleet. */
  startScheduler(): Promise<Work>;
}

const loadCrawler = (): Promise<typeof import('@gleaner/crawler')> => import('@gleaner/crawler');
const loadScheduler = (): Promise<typeof import('@gleaner/scheduler')> => import('@gleaner/scheduler');

export async function openRuntime(settings: Settings, log: Logger, options: RuntimeOptions = {}): Promise<Runtime> {
  const { works = false, allow = [], threadFolder } = options;
  const threads = new Threads(settings, threadFolder);
  const { newPool } = threads;
  // The crawls that this process works on alone share one pool. Its thread has the most to load, so it starts first.
  const pool = newPool();
  if (works) pool.warm();
  const opening = Promise.all([openLocalEngine(settings, log), works && loadCrawler(), works && loadScheduler()]);
  const [local] = await opening.catch(async (error: unknown) => {
    await pool.close();
    throw error;
  });
  const { engine } = local;
  // On a fleet's Redis a crawl is the fleet's, and this process only lends a hand.
  const exclusive = local.embedded !== null;
  let purge = false;
  // A process that only reads or controls crawls loads none.
  let loading: Promise<Plugins> | undefined;
  const loadPlugins = (): Promise<Plugins> => (loading ??= threads.loadPlugins());

  /** No other worker will come for a command's crawl, so it is refused rather than left waiting. */
  async function requireItsPlugins(id: string): Promise<void> {
    if (!exclusive) return;
    const [{ plugins: needed, counts }, { labels, signature }] = await Promise.all([
      engine.crawls.get(id),
      loadPlugins(),
    ]);
    const isUntouched = needed.length === 0 && counts.done === 0;
    if (isUntouched || needed.join() === signature) return;
    const list = (names: string[]): string => names.join(', ') || 'none';
    throw new GleanerError(
      'conflict',
      `Crawl ${id} must go on with the plug-ins that it began with (${list(needed)}), but these are loaded: ${list(labels)}.`,
    );
  }

  /** What marks a crawl as this process's. */
  async function asOwn(typed: string[] = []): Promise<Pick<SubmitOptions, 'exclusive' | 'allow' | 'plugins'>> {
    const typedEndpoints = exclusive ? await endpointsOf(typed) : [];
    return { exclusive, allow: [...allow, ...typedEndpoints], plugins: (await loadPlugins()).signature || undefined };
  }

  async function work(only: string): Promise<Work> {
    const [{ startWorker }, { startScheduler }, plugins] = await Promise.all([
      loadCrawler(),
      loadScheduler(),
      loadPlugins(),
    ]);
    // Whoever works on one crawl reads its pages too, and for an output folder twice.
    const stopCaching = engine.crawls.cachePages(only);
    const [worker, scheduler] = await Promise.all([
      startWorker(engine, { only, pool, newPool, plugins }),
      startScheduler(engine, { only }),
    ]);
    return {
      async stop(graceMs) {
        await Promise.all([worker.stop(graceMs), scheduler.stop()]).finally(stopCaching);
      },
    };
  }

  return {
    settings,
    crawls: engine.crawls,
    local,
    startWorker: async () => (await loadCrawler()).startWorker(engine, { newPool, plugins: await loadPlugins() }),
    startScheduler: async () => (await loadScheduler()).startScheduler(engine),
    submit: async (request, { typed, ...how } = {}) =>
      engine.crawls.submit(request, { ...how, ...(await asOwn(typed)) }),
    preview: async (request, { typed, signal } = {}) =>
      engine.crawls.preview(request, { ...(await asOwn(typed)), signal, work }),
    resume: (id) => requireItsPlugins(id).then(() => engine.crawls.resume(id, { exclusive })),
    retry: (id) => requireItsPlugins(id).then(() => engine.crawls.retry(id, { exclusive })),
    work,
    awaitWebhook: async (id, signal) => (await import('./await-webhook.ts')).awaitWebhook(engine, id, signal),
    extractors: async () => ({ pool, plugins: await loadPlugins() }),
    async discard(id) {
      purge = true;
      await engine.crawls.delete(id);
    },
    async release({ id, options }) {
      purge = true;
      await (isLasting(options) ? engine.crawls.putAway(id) : engine.crawls.delete(id));
    },
    async close() {
      await Promise.all([
        pool.close(),
        local.close({ purge }),
        loading?.then(
          (plugins) => plugins.close(),
          () => {},
        ),
      ]);
    },
  };
}
