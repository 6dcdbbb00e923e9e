import { readdirSync } from 'node:fs';
import { buffer, text } from 'node:stream/consumers';
import { serve, temporaryFolder } from '@gleaner/testing';
import yauzl from 'yauzl';
import { type Feature, mark, marksIn, numbered, type Trial } from './feature.ts';
import { crawlToEnd, LONG_REPLY, okUrls, readAll, readFirecrawlJob } from './interfaces.ts';
import { ADDRESS, notes, pathOf, urlsOf } from './sites.ts';

const urlsIn = (listing: string): string[] => listing.match(/http:\/\/127[^<)]+/g) ?? [];

async function namesIn(zip: Buffer): Promise<string[]> {
  const names: string[] = [];
  for await (const entry of (await yauzl.fromBufferPromise(zip)).eachEntry()) names.push(entry.fileName);
  return names;
}

/** One crawl, which the other trials read from its archive. */
export const results: Feature = {
  title: 'results',
  size: 100_000,
  async stage(size) {
    const { url } = await serve(notes(size), { address: ADDRESS });
    const urls = urlsOf(url, size);
    const files = numbered(size, (page) => (page === 0 ? 'index.md' : pathOf(page).slice(1).replace('.html', '.md')));
    let id: string;
    const download = (format: string, read: (body: string) => string[], expected?: string[]): Trial => ({
      via: 'API',
      variant: `export ${format}`,
      run: async (rig) => read(await text(rig.client.export(id, format))),
      expected,
    });

    const trials: Trial[] = [
      {
        via: 'API',
        variant: 'crawl and archive',
        async run(rig) {
          id = await crawlToEnd(rig, { urls: [url] });
          await rig.archived(id);
          return [`${(await rig.client.get(id)).outcomes.ok}`];
        },
        expected: [`${size}`],
      },
      {
        via: 'API',
        variant: 'pages of 100',
        run: async (rig) => (await readAll(rig, id, { limit: 100 })).flatMap((page) => marksIn(page.markdown ?? '')),
      },
      {
        via: 'API',
        variant: "brief, for the dashboard's tree",
        run: async (rig) => okUrls(await readAll(rig, id, { brief: true })),
        expected: urls,
      },
      {
        via: 'API',
        variant: 'events',
        run: async (rig) => marksIn(await (await fetch(`${rig.url}/api/v1/crawls/${id}/events`)).text()),
      },
      download('jsonl', marksIn),
      download('csv', marksIn),
      download('llms.txt', urlsIn, urls),
      {
        via: 'API',
        variant: 'export zip',
        run: async (rig) => namesIn(await buffer(rig.client.export(id, 'zip'))),
        expected: files,
      },
      { via: 'command', variant: '`export`', run: async (rig) => marksIn(await rig.command(['export', id])) },
      {
        via: 'command',
        variant: '`export --out`',
        async run(rig) {
          const out = temporaryFolder();
          await rig.command(['export', id, '--out', out]);
          return readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
        },
        expected: files,
      },
      {
        via: '/v2',
        run: async (rig) => (await readFirecrawlJob(rig, `/v2/crawl/${id}`)).flatMap((page) => marksIn(page.markdown)),
      },
      { via: 'MCP', run: async (rig) => (await rig.tool('read', { crawlId: id }, LONG_REPLY)).flatMap(marksIn) },
    ];
    return { expected: numbered(size, mark), env: { GLEANER_DATA_DIR: temporaryFolder() }, trials };
  },
};
