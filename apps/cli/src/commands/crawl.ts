import { defaultFolder } from '@gleaner/folder';
import type { Call } from '../arguments/parse.ts';
import { requestOf } from '../arguments/request.ts';
import { launch } from '../delivery/launch.ts';

/** `crawl` and `map`. */
export function crawl(call: Call): Promise<number> {
  const { flags, operands: urls } = call;
  if (call.command === 'map') {
    return launch(call, { command: 'map', request: requestOf(flags, { urls, content: 'none' }), out: undefined });
  }
  const out = flags.out ?? (flags.json || flags.csv ? undefined : defaultFolder(urls));
  return launch(call, { command: 'crawl', request: requestOf(flags, { urls }), out });
}
