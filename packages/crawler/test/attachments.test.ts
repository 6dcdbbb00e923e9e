import { readFileSync } from 'node:fs';
import { buildDocx, buildPdf, buildXlsx, cleanUp, file, links, newSite } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

test("`keep` without `files` stores that type alone, in the crawl's folder", async () => {
  const pdf = buildPdf(['Terms']);
  const site = await newSite({
    '/': links('/terms.pdf', '/letter.docx'),
    '/terms.pdf': file(pdf, 'application/pdf'),
    '/letter.docx': file(buildDocx(['Dear reader']), 'application/octet-stream'),
  });
  const { id, pages } = await fleet.crawl({ urls: [site.url], attachments: { pdf: 'keep' } });
  expect(pages['/terms.pdf']).toMatchObject({ outcome: 'ok', markdown: null, file: { folder: id } });
  expect(readFileSync(new URL(pages['/terms.pdf']!.file!.location)).equals(pdf)).toBe(true);
  expect(pages['/letter.docx']!.file).toBeNull();
});

test.each([
  [
    { docx: 'keep', xlsx: 'read' },
    { markdown: expect.stringContaining('Apples'), file: null },
  ],
  [
    { docx: 'read', xlsx: 'keep' },
    { outcome: 'ok', markdown: null, file: expect.anything() },
  ],
  [{ docx: 'read' }, { outcome: 'unsupported_type', markdown: null }],
] as const)('a workbook of unknown name takes the setting for XLSX of %j', async (attachments, expected) => {
  const workbook = buildXlsx({
    Stock: [
      ['Fruit', 'Count'],
      ['Apples', 3],
    ],
  });
  const site = await newSite({ '/': links('/download'), '/download': file(workbook, 'application/octet-stream') });
  const { pages } = await fleet.crawl({ urls: [site.url], attachments, documents: false });
  expect(pages['/download']).toMatchObject(expected);
});
