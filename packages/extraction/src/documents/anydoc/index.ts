import type { DocumentType } from '@gleaner/schema';
import { htmlToMarkdown } from '../html-to-markdown.ts';
import { Archive, isOle } from '../office/archive.ts';
import type { Sheet } from '../office/cells.ts';
import { oleProperties, rtfProperties } from '../office/legacy-properties.ts';
import { tidyOle } from '../office/ole.ts';
import { packageProperties, type Properties, readingOf } from '../office/properties.ts';
import { writeWorkbook } from '../office/sheet-markdown.ts';
import { walkXml } from '../office/xml.ts';
import { type DocumentReading, oneLine, Refusal } from '../reading.ts';
import { type Content, convert } from './convert.ts';
import { spellRtfScripts, spellXmlScripts } from './scripts.ts';
import { sheetsOf } from './sheets.ts';
import { inlineText } from './text.ts';
import { toHtml } from './to-html.ts';

type Kind = Exclude<DocumentType, 'pdf' | 'docx' | 'xlsx'>;

const MAX_MEGABYTES = 32;
const MAX_SHEET_MEGABYTES = 64;

/** Fonts alone are obfuscated in many books that anyone may read. */
function refuseLockedBook(archive: Archive): void {
  walkXml(archive.text('META-INF/encryption.xml'), {
    open(name, { URI = '' }) {
      if (name === 'CipherReference' && /\.(x?html?|xml)$/i.test(URI))
        throw new Refusal('unreadable', 'The book is encrypted (DRM).');
    },
  });
}

/** The bytes to give to anydoc, and the file's properties, which it does not read. */
function open(kind: Kind, bytes: Buffer): { bytes: Buffer; properties: Properties } {
  if (kind === 'rtf')
    return {
      bytes: spellRtfScripts(bytes.subarray(Math.max(bytes.indexOf('{\\rtf'), 0))),
      properties: rtfProperties(bytes),
    };
  if (kind === 'doc' || kind === 'xls' || kind === 'ppt') {
    if (!isOle(bytes)) throw new Error('it is not in the format of Office 97 to 2003');
    return { bytes: tidyOle(bytes), properties: oleProperties(bytes) };
  }
  const archive = new Archive(bytes, kind === 'ods' ? MAX_SHEET_MEGABYTES : MAX_MEGABYTES);
  if (kind === 'epub') refuseLockedBook(archive);
  return { bytes: archive.inflated(spellXmlScripts), properties: packageProperties(archive) };
}

async function parse(kind: Kind, file: Buffer): Promise<{ content: Content; properties: Properties }> {
  const { bytes, properties } = open(kind, file);
  // anydoc has one name for all of Excel's formats.
  return { content: await convert(bytes, kind === 'xls' ? 'xlsx' : kind), properties };
}

export async function readSheetsWithAnydoc(kind: 'xls' | 'ods', file: Buffer): Promise<Sheet[]> {
  return sheetsOf((await parse(kind, file)).content.blocks);
}

export async function readWithAnydoc(kind: Kind, file: Buffer): Promise<DocumentReading> {
  const { content, properties } = await parse(kind, file);
  if (kind === 'xls' || kind === 'ods') return readingOf(writeWorkbook(sheetsOf(content.blocks)), properties);
  // Each slide's title is of the second level.
  const titleLevel = kind === 'ppt' || kind === 'pptx' || kind === 'odp' ? 2 : 1;
  const heading = content.blocks.find((block) => block.kind === 'heading' && block.level === titleLevel);
  return readingOf(htmlToMarkdown(toHtml(content)), properties, oneLine(inlineText(heading?.content)));
}
