import { resolve } from 'node:path';
import { layoutOf, OutputFolder } from '@gleaner/folder';
import { type Crawl, hasEnded } from '@gleaner/schema';
import type { Call } from '../arguments/call.ts';
import { deliver, type Job } from '../delivery/deliver.ts';
import { claim, claimFolder, type Plan, recall } from '../delivery/plan.ts';
import { withStack } from '../stack.ts';
import { stopSignal } from '../terminal/signals.ts';
import { say } from '../terminal/streams.ts';
import { showCrawl } from './manage.ts';

/** `resume` and `retry`. Where nobody else would work on the crawl or deliver it, this command does. */
export function resume({ command, flags, operands }: Call): Promise<number> {
  const action = command === 'retry' ? 'retry' : 'resume';
  const out = flags.out && resolve(flags.out);
  return withStack(flags, {}, async (stack) => {
    const found = await stack.crawls.get(operands[0]!);
    const { id } = found;
    const unfinished = await recall(stack, id);
    // A crawl that is not a command's stays the fleet's, even while this command works on it.
    const restart = (): Promise<Crawl> => (unfinished ? stack : stack.crawls)[action](id);

    const takeOver = async (job: Pick<Job, 'plan' | 'inputs' | 'keeps'>): Promise<number> => {
      const interruption = stopSignal();
      const folder = job.plan.out ? new OutputFolder(job.plan.out, job.plan.layout) : null;
      if (folder) claimFolder(stack, folder);
      // A crawl may have ended before its delivery did.
      const onlyDelivers = action === 'resume' && hasEnded(found.status) && (unfinished || folder);
      return deliver({ ...job, stack, crawl: onlyDelivers ? found : await restart(), folder, flags, interruption });
    };

    if (unfinished && claim(stack, id)) {
      const plan = out || flags.json ? { ...unfinished.plan, out, json: flags.json, csv: undefined } : unfinished.plan;
      return takeOver({ ...unfinished, plan });
    }
    if (!unfinished && (out || (await stack.local?.embedded?.isAlone()))) {
      const plan: Plan = { command: 'crawl', out, layout: layoutOf('crawl', found.urls), silent: true };
      const status = await takeOver({ plan, keeps: true });
      if (!out) await showCrawl(await stack.crawls.get(id), flags.json);
      return status;
    }
    await showCrawl(await restart(), flags.json);
    if (unfinished) say('The command that started this crawl is still running, and will deliver it.');
    return 0;
  });
}
