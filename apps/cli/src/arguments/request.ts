import { type CrawlRequestInput, parseCrawlRequest, SPEED_PRESETS } from '@gleaner/schema';
import { passwordFor } from './access.ts';
import type { Call, Flags } from './call.ts';
import { type FlagName, FLAGS } from './flags.ts';
import { UsageError } from './usage-error.ts';

type Fields = Record<string, unknown>;

/** The request that the flags make of `base`. It is checked here, so that a wrong call starts nothing. */
export function requestOf(flags: Flags, base: CrawlRequestInput): CrawlRequestInput {
  if (flags.json && flags.csv) throw new UsageError('--json and --csv contradict each other.');
  const login = passwordFor(flags);
  const request: Fields = { ...base, ...(login && { login }) };
  const setBy = new Map<string, string>();
  // In the table's order, which has each object before its parts.
  for (const name of (Object.keys(FLAGS) as FlagName[]).filter((known) => known in flags)) {
    const flag = FLAGS[name];
    if (!flag.field) continue;
    if (setBy.has(flag.field)) throw new UsageError(`--${setBy.get(flag.field)} and --${name} contradict each other.`);
    setBy.set(flag.field, name);

    const value = 'sets' in flag ? flag.sets : flags[name];
    const [field, part] = flag.field.split('.') as [string, string?];
    request[field] = part === undefined ? value : { ...partsOf(request[field]), [part]: value };
  }
  parseCrawlRequest(request);
  return request as CrawlRequestInput;
}

/** `--rate` or `--concurrency` changes one half of a preset. */
function partsOf(value: unknown): object {
  return typeof value === 'string' ? SPEED_PRESETS[value as keyof typeof SPEED_PRESETS] : { ...(value as object) };
}

/** The URLs that the user typed, which may be on loopback. */
export const typedUrls = ({ operands, flags }: Call): string[] =>
  [...operands, flags.webhook, flags.proxy, flags.login, ...(flags['login-origin'] ?? [])].filter(
    (url) => url !== undefined,
  );
