import { explanationLines } from '@gleaner/results/explaining';
import { namesFolder } from '@gleaner/results/folder';
import type { Call } from '../arguments/call.ts';
import { UsageError } from '../arguments/usage-error.ts';
import { deliveredTo } from '../delivery/delivered.ts';
import { printJson } from '../delivery/printing.ts';
import { withStack } from '../stack.ts';
import { print } from '../terminal/streams.ts';

export function why({ flags, operands: [place = '', url] }: Call): Promise<number> {
  if (url === undefined) throw new UsageError('Usage: gleaner why DIR|ID URL');
  return withStack(flags, {}, async (stack) => {
    const folder = namesFolder(place) ? place : stack.local && deliveredTo(stack.settings, place);
    const explanation = folder
      ? await (await import('@gleaner/folder/why')).explainInFolder(stack.local?.engine ?? stack.crawls, folder, url)
      : await stack.crawls.why(place, url);
    await (flags.json ? printJson([explanation]) : print(`${explanationLines(explanation).join('\n')}\n`));
    return 0;
  });
}
