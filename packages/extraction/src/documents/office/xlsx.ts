import { type DocumentReading, Refusal } from '../reading.ts';
import { Archive } from './archive.ts';
import { readCells, readSharedStrings, type Sheet } from './cells.ts';
import { readNumberFormats } from './number-formats.ts';
import { packageProperties, readingOf } from './properties.ts';
import { writeWorkbook } from './sheet-markdown.ts';
import { relationshipId, relationships, walkXml } from './xml.ts';

const MAX_MEGABYTES = 64;
/** Many cells can name one long shared string, so the text can far outgrow the XML. */
const MAX_CHARACTERS = 32_000_000;
const WORKBOOK = 'xl/workbook.xml';

function sheetsIn(archive: Archive): Sheet[] {
  if (!archive.has(WORKBOOK)) throw new Error('it has no workbook');
  const parts = relationships(archive, WORKBOOK);
  const partOfType = (wanted: string): string =>
    archive.text([...parts.values()].find(({ type }) => type === wanted)?.target ?? `xl/${wanted}.xml`);

  const sheets: { name: string; part: string; isHidden: boolean }[] = [];
  let from1904 = false;
  walkXml(archive.text(WORKBOOK), {
    open(name, attributes) {
      if (name === 'workbookPr') from1904 ||= /^(1|true)$/.test(attributes['date1904'] ?? '');
      const part = name === 'sheet' && parts.get(relationshipId(attributes))?.target;
      if (part)
        sheets.push({ name: attributes['name'] ?? '', part, isHidden: /hidden/i.test(attributes['state'] ?? '') });
    },
  });

  const strings = readSharedStrings(partOfType('sharedStrings'));
  const workbook = { strings, showNumber: readNumberFormats(partOfType('styles'), from1904) };
  let characters = 0;
  return sheets.map(({ name, part, isHidden }) => {
    const links = relationships(archive, part);
    const cells = readCells(archive.text(part), workbook, (id) => links.get(id)?.target);
    for (const { text, link = '' } of cells) characters += text.length + link.length;
    if (characters > MAX_CHARACTERS)
      throw new Refusal('too_large', `The cells hold more than ${MAX_CHARACTERS} characters.`);
    return { name, cells, isHidden };
  });
}

export const readXlsxSheets = (bytes: Buffer): Sheet[] => sheetsIn(new Archive(bytes, MAX_MEGABYTES));

export function readXlsx(bytes: Buffer): DocumentReading {
  const archive = new Archive(bytes, MAX_MEGABYTES);
  return readingOf(writeWorkbook(sheetsIn(archive)), packageProperties(archive));
}
