import { previewLines } from '@gleaner/results/explaining';
import type { CrawlRequestInput } from '@gleaner/schema';
import type { Call } from '../arguments/call.ts';
import { typedUrls } from '../arguments/request.ts';
import { printJson } from '../delivery/printing.ts';
import { withStack } from '../stack.ts';
import { stopSignal } from '../terminal/signals.ts';
import { print } from '../terminal/streams.ts';

/** `crawl --preview`. */
export function preview(call: Call, request: CrawlRequestInput): Promise<number> {
  return withStack(call.flags, { works: true }, async (stack) => {
    const signal = stopSignal();
    const survey = await stack.preview(request, { typed: typedUrls(call), signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!survey) return 1;
    await (call.flags.json ? printJson([survey]) : print(`${previewLines(survey).join('\n')}\n`));
    return survey.taken.length > 0 ? 0 : 1;
  });
}
