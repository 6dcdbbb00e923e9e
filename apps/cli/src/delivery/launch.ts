import { resolve } from 'node:path';
import { layoutOf, OutputFolder } from '@gleaner/folder';
import type { Crawl, CrawlRequestInput } from '@gleaner/schema';
import type { Call } from '../arguments/call.ts';
import { typedUrls } from '../arguments/request.ts';
import { withStack } from '../stack.ts';
import { stopSignal } from '../terminal/signals.ts';
import { deliver } from './deliver.ts';
import { claim, claimFolder, type Inputs, type Plan, remember } from './plan.ts';

interface Launch {
  command: Plan['command'];
  request: CrawlRequestInput;
  out: string | undefined;
  inputs?: Inputs;
}

/** Starts a command's crawl, once it is sure that the results have somewhere to go, and delivers it. */
export function launch(call: Call, { command, request, out, inputs }: Launch): Promise<number> {
  const { flags } = call;
  return withStack(flags, { works: true }, async (stack) => {
    const interruption = stopSignal();
    const plan: Plan = { command, out: out && resolve(out), json: flags.json, layout: layoutOf(command, request.urls) };
    if (flags.csv) plan.csv = true;
    if (request.webhook) plan.posts = true;
    if (flags.prune) plan.prunes = true;
    const folder = plan.out ? new OutputFolder(plan.out, plan.layout) : null;
    const typed = typedUrls(call);
    let { baseline } = request;
    let crawl: Crawl;
    try {
      if (folder) claimFolder(stack, folder);
      if (folder && command === 'crawl' && baseline === undefined) {
        const { keptBaseline, loadBaseline } = await import('./baseline.ts');
        const kept = stack.local && (await keptBaseline(stack, folder));
        baseline = kept || (await loadBaseline(stack, folder, request));
        if (baseline && stack.local && !kept) plan.borrows = true;
      }
      crawl = await stack.submit({ ...request, ...(baseline && { baseline }) }, { typed, memo: plan });
    } catch (error) {
      if (plan.borrows) await stack.discard(baseline!);
      folder?.abandon();
      throw error;
    }
    remember(stack, crawl.id, { plan, inputs });
    claim(stack, crawl.id);
    const oneOff = command === 'scrape' || !folder;
    return deliver({ stack, crawl, plan, inputs, folder, flags, interruption, oneOff });
  });
}
