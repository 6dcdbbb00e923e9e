import { defaultFolder } from '@gleaner/folder';
import type { Call } from '../arguments/call.ts';
import { requestOf } from '../arguments/request.ts';
import { UsageError } from '../arguments/usage-error.ts';
import { launch } from '../delivery/launch.ts';

/** `crawl` and `map`. */
export async function crawl(call: Call): Promise<number> {
  const { flags, operands: urls } = call;
  if (call.command === 'map') {
    return launch(call, { command: 'map', request: requestOf(flags, { urls, content: 'none' }), out: undefined });
  }
  const out = flags.out ?? (flags.json || flags.csv ? undefined : defaultFolder(urls));
  const request = requestOf(flags, { urls });
  if (flags.preview) return (await import('./preview.ts')).preview(call, request);
  if (flags.prune && out === undefined) throw new UsageError('--prune needs an output folder.');
  return launch(call, { command: 'crawl', request, out });
}
