import type { Hit, SearchResult } from '@gleaner/schema';
import { serve, temporaryFolder } from '@gleaner/testing';
import { type Feature, mark, numbered, type Trial } from './feature.ts';
import { inTurn, recordsIn } from './interfaces.ts';
import { archiving } from './results.ts';
import type { Rig } from './rig.ts';
import { ADDRESS, notes, pathOf } from './sites.ts';

const QUERIES = 20;

/** The page's mark, among words that most pages have. */
const queryFor = (page: number): string => `baskets by the river, filed under ${mark(page)}`;
const best = (hits: Pick<Hit, 'url'>[]): string[] => hits.slice(0, 1).map(({ url }) => url.split('#')[0]!);

export const search: Feature = {
  title: 'pages, searched',
  size: 1000,
  async stage(size) {
    const { url } = await serve(notes(size), { address: ADDRESS });
    const pages = numbered(QUERIES, (query) => Math.floor((query * size) / QUERIES));
    const urls = pages.map((page) => url + pathOf(page));
    const crawl = archiving({ urls: [url] }, size);
    const out = temporaryFolder();
    type Search = (rig: Rig, words: string) => Promise<Pick<Hit, 'url'>[]>;
    const indexing = (via: Trial['via'], variant: string, find: Search): Trial => ({
      via,
      variant,
      run: async (rig) => best(await find(rig, queryFor(pages.at(-1)!))),
      expected: urls.slice(-1),
    });
    const querying = (via: Trial['via'], find: Search): Trial => ({
      via,
      variant: `${QUERIES} queries`,
      run: (rig) => inTurn(QUERIES, async (query) => best(await find(rig, queryFor(pages[query]!)))),
    });
    const byApi: Search = async (rig, words) => (await rig.client.search(crawl.id, words)).hits;

    const trials: Trial[] = [
      crawl.trial,
      { ...indexing('API', 'the first query', byApi), isNeeded: true },
      querying('API', byApi),
      querying('library', async (rig, words) => (await rig.library.call<SearchResult>('search', crawl.id, words)).hits),
      querying('MCP', async (rig, query) => {
        const texts = await rig.callTool('search', { crawlId: crawl.id, query });
        return texts.map((text) => ({ url: /^URL: (.*)/.exec(text)?.[1] ?? '' }));
      }),
      {
        ...indexing('command', "a folder's first query", async (rig, words) =>
          recordsIn<Hit>(await rig.command(['search', out, words, '--json'])),
        ),
        prepare: (rig) => rig.command(['export', crawl.id, '--out', out]),
      },
    ];
    return { expected: urls, env: { GLEANER_DATA_DIR: temporaryFolder() }, trials };
  },
};
