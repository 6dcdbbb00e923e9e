import { type Engine, Faults, type Logger, QUEUE_NAMES } from '@gleaner/engine';
import type { ExtractionPool } from '@gleaner/extraction-pool';
import { createFetcher } from '@gleaner/fetcher';
import type { Audience } from '@gleaner/frontier';
import type { Plugins } from '@gleaner/plugins';
import { findRenderer } from '@gleaner/render';
import { DocumentStore } from '@gleaner/storage';
import { CrawlContexts } from './crawl-contexts.ts';
import { Intake, type IntakeOptions } from './intake.ts';
import { Assets } from './relay/assets.ts';
import { StoreWatch } from './store-watch.ts';
import { Tally } from './tally.ts';

const INDEX_POLL_MS = 1000;
const DRAIN_MS = 10_000;
const URGENT_SLOTS = 64;

export interface WorkerOptions {
  /** Work on this crawl alone, through queues of its own, as a command does. */
  only?: string | undefined;
  /** A pool that is already warm. Whoever gives it closes it. */
  pool?: ExtractionPool | undefined;
  newPool: () => ExtractionPool;
  plugins: Plugins;
}

export interface RunningWorker {
  /** Lets the pages in work finish for up to `graceMs`, and hands the rest back. */
  stop(graceMs?: number): Promise<void>;
}

export async function startWorker(
  shared: Engine,
  { only, newPool, plugins, ...given }: WorkerOptions,
): Promise<RunningWorker> {
  const { settings, fleet } = shared;
  let faultCount = 0;
  const log = countingErrors(shared.log, () => faultCount++);
  const watch = new StoreWatch(shared);
  const engine: Engine = { ...shared, log, store: watch.store, documents: new DocumentStore(watch.store) };
  const faults = new Faults(engine);
  const pools = { bulk: given.pool ?? newPool(), urgent: newPool() };
  pools[only ? 'bulk' : 'urgent'].warm();
  const equipment = {
    engine,
    fetcher: createFetcher(settings),
    renderer: findRenderer(settings, engine.log),
    assets: new Assets(),
    plugins,
  };
  const hasBrowser = typeof equipment.renderer !== 'string';
  const contexts = new CrawlContexts(equipment);
  const tally = new Tally(engine, faults, !only);

  const intakes = new Map<Audience | 'renders', Intake>();
  const queueOf = (name: string): string => (only ? `${name}-${only}` : name);
  const open = (audience: Audience | 'renders', name: string, slots: number): Intake => {
    const options: IntakeOptions = {
      queue: queueOf(name),
      track: audience === 'renders' ? 'renders' : 'lanes',
      urgent: audience === 'urgent',
      pool: audience === 'urgent' ? pools.urgent : pools.bulk,
      slots,
      faults,
      plugins: plugins.signature,
      isFit: () => watch.error === null,
      onRenders(crawlId) {
        // If the fleet has lost its browsers, any worker takes the pages that waited for one, and says so.
        if (!hasBrowser && !only && fleet.renders) return;
        const renders =
          intakes.get('renders') ?? open('renders', QUEUE_NAMES.renders, hasBrowser ? settings.browser.slots : 8);
        if (!renders.dispatcher.agenda.has(crawlId)) renders.dispatcher.wake(crawlId);
      },
      onSettled(crawl, lease, conclusion) {
        tally.count(crawl.id, lease, conclusion);
        for (const intake of intakes.values()) intake.dispatcher.noteCommit(crawl.id, lease.lane);
      },
    };
    const intake = new Intake(engine, contexts, options);
    intakes.set(audience, intake);
    return intake;
  };

  open('fleet', QUEUE_NAMES.pages, settings.workerSlots);
  if (!only) open('urgent', QUEUE_NAMES.urgent, URGENT_SLOTS);
  const readIndex = async (): Promise<void> => {
    const index = only ? [[only, 'fleet'] as const] : await awakeCrawls(engine);
    for (const audience of ['fleet', 'urgent'] as const) {
      const ids = index.filter((entry) => entry[1] === audience).map(([id]) => id);
      intakes.get(audience)?.dispatcher.follow(new Set(ids));
    }
    intakes.get('renders')?.dispatcher.agenda.keepOnly(new Set(index.map(([id]) => id)));
  };
  const poller = setInterval(
    () => void readIndex().catch((error: unknown) => faults.report(error, 'cannot list the crawls')),
    INDEX_POLL_MS,
  );
  const stopListening = engine.notices.listen((notice, crawlId) => {
    if (notice === 'ended') for (const intake of intakes.values()) intake.abandon(crawlId);
    else if (!only || crawlId === only) intakes.get(only ? 'fleet' : notice)?.dispatcher.heed(crawlId);
  });
  watch.start(faults, only ? null : () => [...intakes.values()].map((intake) => intake.abandon()).includes(true));
  if (only) {
    intakes.get('fleet')!.dispatcher.wake(only);
  } else {
    const busy = (): number => [...intakes.values()].reduce((sum, intake) => sum + intake.busy, 0);
    await fleet.describeWorker(() =>
      tally.report({
        slots: settings.workerSlots + URGENT_SLOTS,
        busy: busy(),
        renders: hasBrowser,
        plugins: plugins.labels,
        faults: faultCount,
        storeError: watch.error,
      }),
    );
    await readIndex();
  }

  return {
    async stop(graceMs = DRAIN_MS) {
      clearInterval(poller);
      stopListening();
      watch.stop();
      await Promise.all([...intakes.values()].map((intake) => intake.stop(graceMs)));
      contexts.close();
      equipment.fetcher.close();
      const ownQueues = only ? [QUEUE_NAMES.pages, ...(intakes.has('renders') ? [QUEUE_NAMES.renders] : [])] : [];
      const closings = await Promise.allSettled([
        ...Object.values(pools).map((pool) => pool !== given.pool && pool.close()),
        ...ownQueues.map((name) =>
          engine.connection.call(() => engine.queues.get(queueOf(name)).obliterate({ force: true })),
        ),
        typeof equipment.renderer !== 'string' && equipment.renderer.close(),
      ]);
      for (const closing of closings)
        if (closing.status === 'rejected') faults.report(closing.reason, 'cannot clean up');
    },
  };
}

async function awakeCrawls({ frontier, resting }: Engine): Promise<[id: string, audience: Audience][]> {
  const [index, rests] = await Promise.all([frontier.index.all(), resting.all()]);
  return [...index].filter(([id]) => !rests.has(id));
}

/** Every line at the level `error` is a fault of Gleaner's own. */
function countingErrors(log: Logger, count: () => void): Logger {
  return {
    debug: (fields, message) => log.debug(fields, message),
    info: (fields, message) => log.info(fields, message),
    warn: (fields, message) => log.warn(fields, message),
    error(fields, message) {
      count();
      log.error(fields, message);
    },
  };
}
