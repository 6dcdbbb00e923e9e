import { openRuntime, type Stack } from '@gleaner/runtime';
import type { Flags } from './arguments/call.ts';
import { settingsOf } from './arguments/settings.ts';
import { UsageError } from './arguments/usage-error.ts';
import { terminalLogger } from './terminal/log.ts';

type StackFlags = Pick<Flags, 'server' | 'api-key' | 'allow-network' | 'plugin'>;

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
  if (flags.plugin) throw new UsageError("--plugin has no effect with --server: its workers' GLEANER_PLUGINS decides.");
  const crawls = await openClient(server, flags);
  return {
    settings: settingsOf(flags),
    crawls,
    local: null,
    // The key makes it safe to send the request again if its reply is lost.
    submit: (request) => crawls.submit(request, { idempotencyKey: crypto.randomUUID() }),
    preview: (request, how) => crawls.preview(request, { signal: how?.signal }),
    resume: (id) => crawls.resume(id),
    retry: (id) => crawls.retry(id),
    work: async () => ({ stop: async () => {} }),
    awaitWebhook: async () => true,
    discard: async () => {},
    release: async () => {},
    close: async () => {},
  };
}

async function openLocalStack(flags: StackFlags, works: boolean): Promise<Stack> {
  if (flags['api-key']) throw new UsageError('--api-key needs --server.');
  const settings = settingsOf(flags);
  return openRuntime(settings, terminalLogger(settings.logLevel), { works, allow: flags['allow-network'] });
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
