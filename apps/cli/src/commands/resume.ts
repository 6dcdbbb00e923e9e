import { resolve } from 'node:path';
import { type Crawl, hasEnded } from '@gleaner/schema';
import type { Call } from '../arguments/parse.ts';
import { deliver } from '../delivery/deliver.ts';
import { claim, claimFolder, type Delivery, type Plan, recall } from '../delivery/plan.ts';
import { OutputFolder } from '../folder/index.ts';
import { layoutOf } from '../folder/names.ts';
import { type Stack, withStack } from '../stack.ts';
import { stopSignal } from '../terminal/signals.ts';
import { say } from '../terminal/streams.ts';
import { showCrawl } from './manage.ts';

/** `resume` and `retry`. Where nobody else would work on the crawl or deliver it, this command does. */
export function resume(call: Call): Promise<number> {
  const { flags, operands } = call;
  const action = call.command === 'retry' ? 'retry' : 'resume';
  return withStack(flags, {}, async (stack) => {
    const crawl = await stack.crawls.get(operands[0]!);
    const unfinished = await recall(stack, crawl.id);
    if (unfinished && claim(stack, crawl.id)) return takeOver(stack, call, crawl, redirected(unfinished, call));

    if (unfinished) {
      await showCrawl(await stack[action](crawl.id), flags.json);
      say('The command that started this crawl is still running, and will deliver it.');
      return 0;
    }
    if (flags.out || (await stack.local?.embedded?.isAlone())) {
      const plan: Plan = { command: 'crawl', layout: layoutOf('crawl', crawl.urls), silent: true };
      return takeOver(stack, call, crawl, redirected({ plan }, call), true);
    }
    await showCrawl(await stack.crawls[action](crawl.id), flags.json);
    return 0;
  });
}

function redirected({ plan, inputs }: Delivery, { flags: { out, json } }: Call): Delivery {
  return { inputs, plan: out || json ? { ...plan, out: out && resolve(out), json } : plan };
}

async function takeOver(stack: Stack, call: Call, found: Crawl, delivery: Delivery, keeps = false): Promise<number> {
  const interruption = stopSignal();
  const { out, layout } = delivery.plan;
  const folder = out ? new OutputFolder(out, layout) : null;
  if (folder) claimFolder(stack, folder);
  // A crawl may have ended before its delivery did.
  const crawl =
    call.command === 'retry'
      ? await stack.retry(found.id)
      : hasEnded(found.status)
        ? found
        : await stack.resume(found.id);
  return deliver({ ...delivery, stack, crawl, folder, flags: call.flags, interruption, keeps });
}
