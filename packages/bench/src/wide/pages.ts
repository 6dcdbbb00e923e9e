import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPdf, buildXlsx, file, prose, serve, temporaryFolder } from '@gleaner/testing';
import { type Feature, mark, marksIn, numbered, type Stage, type Trial } from './feature.ts';
import { INTERFACES, inTurn, SCRAPERS } from './interfaces.ts';
import type { Interface } from './rig.ts';
import { ADDRESS, linkTo, notes, onManyHosts, pageOf, pathOf } from './sites.ts';

// One page or document at a time.

export const start: Feature = {
  title: 'cold starts',
  size: 10,
  async stage(size) {
    const site = await serve(notes(size), { address: ADDRESS });
    const help: Trial = {
      via: 'command',
      variant: '`--help`',
      run: (rig) => inTurn(size, async () => /\bscrape\b/.exec(await rig.command(['--help'])) ?? []),
      expected: numbered(size, () => 'scrape'),
    };
    const scrape: Trial = {
      via: 'command',
      variant: '`scrape`',
      run: (rig) => inTurn(size, async (page) => marksIn(await SCRAPERS.command(rig, site.url + pathOf(page)))),
    };
    return { expected: numbered(size, mark), trials: [help, scrape] };
  },
};

export const scrape: Feature = {
  title: 'small scrapes in turn',
  size: 50,
  async stage(size) {
    const urlOf = await onManyHosts(notes(size));
    const trials = INTERFACES.filter((via) => via !== 'command').map((via): Trial => ({
      via,
      run: (rig) => inTurn(size, async (page) => marksIn(await SCRAPERS[via](rig, urlOf(page)))),
    }));
    return { expected: numbered(size, mark), trials };
  },
};

/** One file with `size` marks, from disk and through the interfaces. `documents` takes each type through all of them. */
async function stageFile(
  name: string,
  type: string,
  bytes: Uint8Array | string,
  size: number,
  interfaces: Interface[] = ['API'],
): Promise<Stage> {
  const site = await serve({ [`/${name}`]: file(bytes, type) }, { address: ADDRESS });
  const path = join(temporaryFolder(), name);
  writeFileSync(path, bytes);
  const trials = interfaces.map((via): Trial => ({
    via,
    run: async (rig) => marksIn(await SCRAPERS[via](rig, `${site.url}/${name}`)),
  }));
  const extract: Trial = {
    via: 'command',
    variant: '`extract`',
    run: async (rig) => marksIn(await rig.command(['extract', path])),
  };
  return { expected: numbered(size, mark), trials: [extract, ...trials] };
}

export const index: Feature = {
  title: 'links on a page, to Markdown',
  size: 10_000,
  stage(size) {
    const list = `<ul>${numbered(size, (page) => linkTo(page, `Note ${mark(page)}`)).join('')}</ul>`;
    return stageFile('index.html', 'text/html; charset=utf-8', pageOf('All notes', list), size, INTERFACES);
  },
};

export const pdf: Feature = {
  title: 'pages of a PDF',
  size: 200,
  stage(size) {
    const pages = numbered(size, (page) =>
      numbered(45, (line) => (line === 20 ? `It is filed under ${mark(page)}.` : prose(`${page} ${line}`, 1))).join(
        '\n',
      ),
    );
    return stageFile('book.pdf', 'application/pdf', buildPdf(pages), size);
  },
};

export const spreadsheet: Feature = {
  title: 'rows of 8 cells in a spreadsheet',
  size: 10_000,
  stage(size) {
    const head = ['Order', 'Customer', 'Date', 'Items', 'Price', 'Share', 'Paid', 'Depot'];
    const rows = numbered(size, (row) => [
      mark(row),
      `Customer ${row % 977}`,
      { value: 45_000 + (row % 700), format: 14 },
      row % 23,
      { value: row * 1.37, format: '#,##0.00' },
      { value: (row % 100) / 100, format: '0%' },
      row % 3 === 0,
      `Depot ${row % 12}`,
    ]);
    const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
    return stageFile('orders.xlsx', type, buildXlsx({ Orders: [head, ...rows] }), size);
  },
};
