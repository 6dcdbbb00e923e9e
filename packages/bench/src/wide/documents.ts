import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOCUMENT_MEDIA_TYPES, DOCUMENT_TYPES, type DocumentType } from '@gleaner/schema';
import {
  buildDoc,
  buildDocx,
  buildEpub,
  buildOdf,
  buildPdf,
  buildPpt,
  buildPptx,
  buildXls,
  buildXlsx,
  file,
  links,
  prose,
  serve,
  temporaryFolder,
} from '@gleaner/testing';
import { type Feature, mark, marksIn, numbered, type Trial } from './feature.ts';
import { inTurn, INTERFACES, marksOf, runExtractor, SCRAPERS } from './interfaces.ts';
import { onManyHosts } from './sites.ts';

/** A paragraph, a slide, a chapter or a row. */
type Part = [title: string, text: string];

const joined = (parts: Part[], write: (...part: Part) => string): string =>
  parts.map((part) => write(...part)).join('');
const odfText = (text: string): string => `<text:p>${text}</text:p>`;
const odfCell = (text: string): string => `<table:table-cell>${odfText(text)}</table:table-cell>`;
const odfBox = (text: string): string => `<draw:frame><draw:text-box>${odfText(text)}</draw:text-box></draw:frame>`;
const odfRow = (...part: Part): string => `<table:table-row>${part.map(odfCell).join('')}</table:table-row>`;
const odfSlide = (...part: Part): string => `<draw:page>${part.map(odfBox).join('')}</draw:page>`;
const PARTS_A_PDF_PAGE = 20;

const BUILDERS: Record<DocumentType, (parts: Part[]) => Uint8Array | string> = {
  pdf: (parts) =>
    buildPdf(
      numbered(Math.ceil(parts.length / PARTS_A_PDF_PAGE), (page) =>
        joined(parts.slice(page * PARTS_A_PDF_PAGE).slice(0, PARTS_A_PDF_PAGE), (_title, text) => `${text}\n`),
      ),
    ),
  docx: (parts) => buildDocx(parts.flat()),
  xlsx: (parts) => buildXlsx({ Notes: parts }),
  pptx: buildPptx,
  doc: (parts) => buildDoc(parts.flat()),
  xls: buildXls,
  ppt: buildPpt,
  odt: (parts) => buildOdf('text', parts.flat().map(odfText).join('')),
  ods: (parts) => buildOdf('spreadsheet', `<table:table table:name="Notes">${joined(parts, odfRow)}</table:table>`),
  odp: (parts) => buildOdf('presentation', joined(parts, odfSlide)),
  epub: (parts) => buildEpub(parts.map(([title, text]) => `<h1>${title}</h1><p>${text}</p>`)),
  rtf: (parts) => `{\\rtf1\\ansi ${joined(parts, (title, text) => `${title}\\par ${text}\\par\n`)}}`,
};

/** One file of each type. No two have a mark in common. */
export const documents: Feature = {
  title: `paragraphs, slides or rows in each of ${DOCUMENT_TYPES.length} types of document`,
  size: 200,
  async stage(size) {
    const folder = temporaryFolder();
    const names = DOCUMENT_TYPES.map((type) => `notes.${type}`);
    const routes = DOCUMENT_TYPES.map((type, place) => {
      const parts = numbered(size, (part): Part => [
        `Note ${part}`,
        `${mark(place * size + part)}: ${prose(`${part}`, 1)}`,
      ]);
      const bytes = BUILDERS[type](parts);
      writeFileSync(join(folder, names[place]!), bytes);
      return [`/${names[place]}`, file(bytes, DOCUMENT_MEDIA_TYPES[type])];
    });
    const hostOf = await onManyHosts(Object.fromEntries(routes));
    const urls = names.map((name, place) => new URL(`/${name}`, hostOf(place)).href);
    const shelf = await serve({ '/': links(...urls) }, { address: '127.8.0.3' });

    const scrapers = INTERFACES.filter((via) => via !== 'command' && via !== 'steps').map((via): Trial => ({
      via,
      run: (rig) => inTurn(urls.length, async (place) => marksIn(await SCRAPERS[via](rig, urls[place]!))),
    }));
    const linked = { followLinks: true, processLinkedDocuments: true };
    const trials: Trial[] = [
      { via: 'command', variant: '`extract`', run: async (rig) => marksIn(await rig.command(['extract', folder])) },
      { via: 'command', run: async (rig) => marksIn(await rig.command(['scrape', ...urls])) },
      { via: 'steps', variant: 'linked', run: async (rig) => marksOf(await runExtractor(rig, [shelf.url], linked)) },
      ...scrapers,
    ];
    return { expected: numbered(size * names.length, mark), trials };
  },
};
