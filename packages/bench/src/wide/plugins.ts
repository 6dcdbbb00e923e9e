import type { PageRecord } from '@gleaner/schema';
import { type Handler, serve, status } from '@gleaner/testing';
import { crawlers } from './crawlers.ts';
import { type Feature, mark, marksIn, numbered, type Trial } from './feature.ts';
import { inTurn, LONG_REPLY, SCRAPERS } from './interfaces.ts';
import { programPath } from './library.ts';
import { ADDRESS, notes, onManyHosts } from './sites.ts';

/** For each page that is scraped, so many are crawled. */
const CRAWLED_A_SCRAPE = 100;

const signed =
  (site: Handler): Handler =>
  (request, response) =>
    (request.headers['x-signature'] ? site : status(403))(request, response);

export const plugins: Feature = {
  title: "pages through a plug-in's hooks",
  size: 1000,
  async stage(size) {
    const site = signed(notes(size));
    const [{ url }, urlOf] = await Promise.all([serve(site, { address: ADDRESS }), onManyHosts(site)]);
    const read = (pages: PageRecord[]): string[] => marksIn(JSON.stringify(pages.map(({ data }) => data)));
    const scrapes = Math.ceil(size / CRAWLED_A_SCRAPE);
    const some = { variant: 'one in 100, scraped', expected: numbered(scrapes, mark) };
    const scrapers: Trial[] = [
      {
        ...some,
        via: '/v2',
        run: (rig) => inTurn(scrapes, async (page) => marksIn(await SCRAPERS['/v2'](rig, urlOf(page)))),
      },
      {
        ...some,
        via: 'MCP',
        run: (rig) =>
          inTurn(scrapes, async (page) => {
            const [text] = await rig.tool('scrape', { url: urlOf(page) }, LONG_REPLY);
            return marksIn(/^data: .*/m.exec(text!)?.[0] ?? '');
          }),
      },
    ];
    const env = { GLEANER_PLUGINS: programPath('plugin.mjs') };
    return { expected: numbered(size, mark), env, trials: [...crawlers(url, { read }), ...scrapers] };
  },
};
