import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve, startS3, temporaryFolder } from '@gleaner/testing';
import { crawlToEnd, LIFTED_FLAGS, LIMIT, okUrls, readAll, recordsIn } from '../wide/interfaces.ts';
import { type Cost, Rig } from '../wide/rig.ts';
import { ADDRESS, notes } from '../wide/sites.ts';

export const S3_PAGES = 3000;

const CRAWLERS = {
  async command(rig: Rig, url: string): Promise<[string[], Cost]> {
    const out = temporaryFolder();
    const [, cost] = await rig.measure(() =>
      rig.command(['crawl', url, '--out', out, '--limit', `${LIMIT}`, ...LIFTED_FLAGS]),
    );
    return [okUrls(recordsIn(readFileSync(join(out, 'pages.jsonl'), 'utf8'))), cost];
  },
  async API(rig: Rig, url: string): Promise<[string[], Cost]> {
    await rig.startServer();
    return rig.measure(async () => okUrls(await readAll(rig, await crawlToEnd(rig, { urls: [url] }))));
  },
};

/** The same crawl into a folder and through the API, in turn, with the store on S3. */
export async function timeOnS3(runs: number): Promise<Record<keyof typeof CRAWLERS, Cost[]>> {
  const [{ url }, { env }] = await Promise.all([serve(notes(S3_PAGES), { address: ADDRESS }), startS3()]);
  const costs = { command: [] as Cost[], API: [] as Cost[] };
  for (let run = 0; run < runs; run++) {
    for (const name of ['API', 'command'] as const) {
      const rig = new Rig({ ...env, GLEANER_S3_PREFIX: `${name}-${run}` });
      const [urls, cost] = await CRAWLERS[name](rig, url).finally(() => rig.close());
      if (urls.length !== S3_PAGES) throw new Error(`The ${name} gave ${urls.length} of ${S3_PAGES} pages`);
      costs[name].push(cost);
    }
  }
  return costs;
}
