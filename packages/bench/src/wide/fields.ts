import type { PageRecord } from '@gleaner/schema';
import { serve } from '@gleaner/testing';
import { type Feature, mark, marksIn, numbered, type Trial } from './feature.ts';
import { crawlToEnd, LONG_REPLY, readAll } from './interfaces.ts';
import { ADDRESS, pageOf } from './sites.ts';

const FIELDS = { items: { selector: 'li.item', list: true, fields: { code: '@data-code', price: '.price' } } };
const ASKED = { fields: FIELDS, extras: ['product' as const, 'declared' as const] };
const FLAGS = ['--field', `items=${JSON.stringify(FIELDS.items)}`, '--extras', ASKED.extras.join()];

/** Its mark is in an attribute, so only a field can give it. */
const itemOf = (item: number): string =>
  `<li class="item" data-code="${mark(item)}" itemscope itemtype="https://schema.org/Product">` +
  `<b itemprop="name">Lantern ${item}</b> <span class="price">$${item % 90}.50</span></li>`;

const marksOf = ({ fields }: Pick<PageRecord, 'fields'>): string[] => marksIn(JSON.stringify(fields ?? null));

export const fields: Feature = {
  title: 'products on a page, as fields and declared data',
  size: 2000,
  async stage(size) {
    const page = pageOf('All lanterns', `<ul>${numbered(size, itemOf).join('')}</ul>`);
    const { url } = await serve({ '/': page }, { address: ADDRESS });
    const trials: Trial[] = [
      {
        via: 'command',
        variant: 'CSV',
        run: async (rig) => marksIn(await rig.command(['scrape', url, ...FLAGS, '--csv'])),
      },
      {
        via: 'API',
        run: async (rig) =>
          (await readAll(rig, await crawlToEnd(rig, { urls: [url], follow: false, ...ASKED }))).flatMap(marksOf),
      },
      {
        via: 'steps',
        async run(rig) {
          const body = { settings: ASKED, records: [{ url }] };
          const { records } = await rig.client.step<{ records: { crawl: PageRecord }[] }>('web_crawl', body);
          return marksOf(records[0]!.crawl);
        },
      },
      {
        via: 'MCP',
        async run(rig) {
          const pieces = await rig.tool('scrape', { url, ...ASKED }, LONG_REPLY);
          // A line of JSON may be cut anywhere, and each piece has a head of its own.
          return marksIn(pieces.map((piece) => piece.slice(piece.indexOf('\n\n') + 2)).join(''));
        },
      },
      { via: 'library', run: async (rig) => marksOf(await rig.library.call('scrape', url, ASKED)) },
    ];
    return { expected: numbered(size, mark), trials };
  },
};
