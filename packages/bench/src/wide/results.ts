import { readdirSync } from 'node:fs';
import { buffer, text } from 'node:stream/consumers';
import type { CrawlRequestInput } from '@gleaner/schema';
import { serve, temporaryFolder } from '@gleaner/testing';
import yauzl from 'yauzl';
import { type Feature, mark, marksIn, numbered, type Trial } from './feature.ts';
import { crawlToEnd, LONG_REPLY, marksOf, okUrls, readAll, readFirecrawlJob } from './interfaces.ts';
import { ADDRESS, notes, pathOf, urlsOf } from './sites.ts';

const urlsIn = (listing: string): string[] => listing.match(/http:\/\/127[^<)]+/g) ?? [];

async function namesIn(zip: Buffer): Promise<string[]> {
  const names: string[] = [];
  for await (const entry of (await yauzl.fromBufferPromise(zip)).eachEntry()) names.push(entry.fileName);
  return names;
}

/** A stage's first trial, and once that has run, the id of the crawl that it has left in the store. */
export function archiving(request: CrawlRequestInput, pages: number): { trial: Trial; id: string } {
  const trial: Trial = {
    via: 'API',
    variant: 'crawl and archive',
    isNeeded: true,
    async run(rig) {
      crawl.id = await crawlToEnd(rig, request);
      await rig.archived(crawl.id);
      return [`${(await rig.client.get(crawl.id)).outcomes.ok}`];
    },
    expected: [`${pages}`],
  };
  const crawl = { trial, id: '' };
  return crawl;
}

/** One crawl, which the other trials read from its archive. */
export const results: Feature = {
  title: 'results',
  size: 10_000,
  async stage(size) {
    const { url } = await serve(notes(size), { address: ADDRESS });
    const urls = urlsOf(url, size);
    const files = numbered(size, (page) => (page === 0 ? 'index.md' : pathOf(page).slice(1).replace('.html', '.md')));
    const crawl = archiving({ urls: [url] }, size);
    const download = (format: string, read: (body: string) => string[], expected?: string[]): Trial => ({
      via: 'API',
      variant: `export ${format}`,
      run: async (rig) => read(await text(rig.client.export(crawl.id, format))),
      expected,
    });

    const trials: Trial[] = [
      crawl.trial,
      {
        via: 'API',
        variant: 'pages of 100',
        run: async (rig) => marksOf(await readAll(rig, crawl.id, { limit: 100 })),
      },
      {
        via: 'API',
        variant: "brief, for the dashboard's tree",
        run: async (rig) => okUrls(await readAll(rig, crawl.id, { brief: true })),
        expected: urls,
      },
      {
        via: 'API',
        variant: 'events',
        run: async (rig) => marksIn(await (await fetch(`${rig.url}/api/v1/crawls/${crawl.id}/events`)).text()),
      },
      download('jsonl', marksIn),
      download('csv', marksIn),
      download('llms.txt', urlsIn, urls),
      {
        via: 'API',
        variant: 'export zip',
        run: async (rig) => namesIn(await buffer(rig.client.export(crawl.id, 'zip'))),
        expected: files,
      },
      { via: 'command', variant: '`export`', run: async (rig) => marksIn(await rig.command(['export', crawl.id])) },
      {
        via: 'command',
        variant: '`export --out`',
        async run(rig) {
          const out = temporaryFolder();
          await rig.command(['export', crawl.id, '--out', out]);
          return readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
        },
        expected: files,
      },
      {
        via: '/v2',
        run: async (rig) =>
          (await readFirecrawlJob(rig, `/v2/crawl/${crawl.id}`)).flatMap((page) => marksIn(page.markdown)),
      },
      { via: 'MCP', run: async (rig) => (await rig.tool('read', { crawlId: crawl.id }, LONG_REPLY)).flatMap(marksIn) },
    ];
    return { expected: numbered(size, mark), env: { GLEANER_DATA_DIR: temporaryFolder() }, trials };
  },
};
