import { defaultFolder } from '@gleaner/folder';
import { completeRequest } from '@gleaner/results';
import type { CrawlRequestInput } from '@gleaner/schema';
import { withCookies } from '../arguments/access.ts';
import type { Call } from '../arguments/call.ts';
import { requestOf } from '../arguments/request.ts';
import { UsageError } from '../arguments/usage-error.ts';
import { launch } from '../delivery/launch.ts';
import { withStack } from '../stack.ts';

/** `crawl` and `map`. */
export async function crawl(call: Call): Promise<number> {
  const { flags } = call;
  const base = await baseOf(call);
  if (call.command === 'map') {
    const request = await withCookies(flags, requestOf(flags, { ...base, content: 'none' }));
    return launch(call, { command: 'map', request, out: undefined });
  }
  const out = flags.out ?? (flags.json || flags.csv ? undefined : defaultFolder(base.urls));
  const request = await withCookies(flags, requestOf(flags, base));
  if (flags.preview) return (await import('./preview.ts')).preview(call, request);
  if (flags.prune && out === undefined) throw new UsageError('--prune needs an output folder.');
  return launch(call, { command: 'crawl', request, out });
}

/** What the flags are laid over: the URLs, or without any the request of the crawl that is read again. */
async function baseOf({ flags, operands: urls }: Call): Promise<CrawlRequestInput> {
  if (urls.length > 0) return { urls };
  return withStack(flags, {}, ({ crawls }) => completeRequest(crawls, { from: flags.from as string }));
}
