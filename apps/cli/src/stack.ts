import { type Crawl, type CrawlRequestInput, type CrawlService, type Settings } from '@gleaner/schema';
import { ExtractionPool } from '@gleaner/worker/extraction';
import type { Flags } from './arguments/parse.ts';
import { settingsOf } from './arguments/settings.ts';
import { UsageError } from './arguments/usage-error.ts';
import { type LocalEngine, openLocalEngine } from './local-engine.ts';
import { terminalLogger } from './terminal/log.ts';

export interface Submission {
  /** URLs that the user typed as arguments. On the embedded Redis, the loopback ones among them may be fetched. */
  typed?: string[];
  memo?: Record<string, unknown>;
}

export interface Work {
  /** Pages in hand get `graceMs` to finish. */
  stop(graceMs?: number): Promise<void>;
}

/** Where a command's crawls run: on a server, or on an engine in this process. */
export interface Stack {
  settings: Settings;
  /** For reading and control. Start or restart a crawl that this process is to work on with the methods below. */
  crawls: CrawlService;
  /** Null with `--server`. */
  local: LocalEngine | null;
  submit(request: CrawlRequestInput, submission?: Submission): Promise<Crawl>;
  resume(id: string): Promise<Crawl>;
  retry(id: string): Promise<Crawl>;
  /** Runs a worker and a scheduler for this crawl alone. A server has its own. */
  work(id: string): Promise<Work>;
  /** Deletes a crawl that has been delivered, after its work has been stopped. A server keeps it. */
  discard(id: string): Promise<void>;
  close(): Promise<void>;
}

type StackFlags = Pick<Flags, 'server' | 'api-key' | 'allow-network'>;

/** With `works`, the worker's code and thread load while Redis starts. */
export function openStack(flags: StackFlags, { works = false } = {}): Promise<Stack> {
  return flags.server === undefined ? openLocalStack(flags, works) : openRemoteStack(flags.server, flags);
}

async function openClient(server: string, flags: StackFlags): Promise<import('@gleaner/client').GleanerClient> {
  const [{ GleanerClient }, { parseStartUrl }] = await Promise.all([
    import('@gleaner/client'),
    import('@gleaner/urls'),
  ]);
  const parsed = parseStartUrl(server);
  if ('error' in parsed) throw new UsageError(`--server: ${parsed.error}`);
  return new GleanerClient({
    url: parsed.url.href,
    apiKey: flags['api-key'] ?? (process.env['GLEANER_API_KEY'] || undefined),
  });
}

async function openRemoteStack(server: string, flags: StackFlags): Promise<Stack> {
  if (flags['allow-network']) {
    throw new UsageError("--allow-network has no effect with --server: the server's GLEANER_ALLOW_NETWORKS decides.");
  }
  const crawls = await openClient(server, flags);
  return {
    settings: settingsOf(flags),
    crawls,
    local: null,
    // The key makes it safe to send the request again if its reply is lost.
    submit: (request) => crawls.submit(request, { idempotencyKey: crypto.randomUUID() }),
    resume: (id) => crawls.resume(id),
    retry: (id) => crawls.retry(id),
    work: async () => ({ stop: async () => {} }),
    discard: async () => {},
    close: async () => {},
  };
}

const loadRoles = (): Promise<[typeof import('@gleaner/worker'), typeof import('@gleaner/scheduler')]> =>
  Promise.all([import('@gleaner/worker'), import('@gleaner/scheduler')]);

async function openLocalStack(flags: StackFlags, works: boolean): Promise<Stack> {
  if (flags['api-key']) throw new UsageError('--api-key needs --server.');
  const settings = settingsOf(flags);
  // The extraction thread has the most to load, so it starts first.
  const newPool = (): ExtractionPool => new ExtractionPool({ threads: settings.workerThreads });
  let spare = works ? newPool() : undefined;
  spare?.warm();
  const [local] = await Promise.all([
    openLocalEngine(settings, terminalLogger(settings.logLevel)),
    works && loadRoles(),
  ]);
  const { engine } = local;
  // On a fleet's Redis the crawl is the fleet's, and this process only lends a hand.
  const exclusive = local.embedded !== null;
  let purge = false;

  return {
    settings,
    crawls: engine.crawls,
    local,
    async submit(request, { typed = [], memo } = {}) {
      const allow = [...(flags['allow-network'] ?? []), ...(exclusive ? await endpointsOf(typed) : [])];
      return engine.crawls.submit(request, { exclusive, allow, memo });
    },
    resume: (id) => engine.crawls.resume(id, { exclusive }),
    retry: (id) => engine.crawls.retry(id, { exclusive }),
    async work(only) {
      const [{ startWorker }, { startScheduler }] = await loadRoles();
      const pool = spare ?? newPool();
      spare = undefined;
      const [worker, scheduler] = await Promise.all([
        startWorker(engine, { only, pool }),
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

/** Only hosts that are loopback by their spelling: any other name could be pointed there by whoever owns it. */
async function endpointsOf(typed: string[]): Promise<string[]> {
  const { parseStartUrl } = await import('@gleaner/urls');
  const endpoints = typed.flatMap((text) => {
    const parsed = parseStartUrl(text);
    if ('error' in parsed) return [];
    const { hostname, port, protocol } = parsed.url;
    const loopback = /^127(\.\d+){3}$|^\[::1\]$|(^|\.)localhost\.?$/.test(hostname);
    return loopback ? [`${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`] : [];
  });
  return [...new Set(endpoints)];
}

/** Opens the stack for the length of `use`. */
export async function withStack<Result>(
  flags: StackFlags,
  options: { works?: boolean },
  use: (stack: Stack) => Promise<Result>,
): Promise<Result> {
  const stack = await openStack(flags, options);
  try {
    return await use(stack);
  } finally {
    await stack.close();
  }
}
