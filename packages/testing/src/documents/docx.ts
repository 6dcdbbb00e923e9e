import { escapeMarkup } from '../handlers.ts';
import { buildPackage, type OfficeOptions, relate, RELATIONSHIPS } from './office.ts';

/** A string is a plain paragraph. `xml` is WordprocessingML, taken as it is. */
export type DocxBlock =
  | string
  | { text: string; heading?: number; list?: 'bullet' | 'decimal'; level?: number; link?: string }
  | { table: string[][] }
  | { xml: string };

const NAMESPACES = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
const LISTS = ['bullet', 'decimal'];

function numbering(): string {
  const levels = (format: string): string[] =>
    [0, 1, 2].map((level) => `<w:lvl w:ilvl="${level}"><w:numFmt w:val="${format}"/></w:lvl>`);
  const kinds = LISTS.map(
    (format, id) => `<w:abstractNum w:abstractNumId="${id}">${levels(format).join('')}</w:abstractNum>`,
  );
  const uses = LISTS.map((_, id) => `<w:num w:numId="${id + 1}"><w:abstractNumId w:val="${id}"/></w:num>`);
  return `<w:numbering ${NAMESPACES}>${[...kinds, ...uses].join('')}</w:numbering>`;
}

function styles(): string {
  const headings = [1, 2, 3, 4, 5, 6].map(
    (level) => `<w:style w:type="paragraph" w:styleId="Heading${level}"><w:name w:val="heading ${level}"/></w:style>`,
  );
  return `<w:styles ${NAMESPACES}>${headings.join('')}</w:styles>`;
}

export function buildDocx(blocks: DocxBlock[], options: OfficeOptions = {}): Buffer {
  const targets: [string, string][] = [
    ['styles', 'styles.xml'],
    ['numbering', 'numbering.xml'],
  ];

  function write(block: DocxBlock): string {
    if (typeof block === 'string') return write({ text: block });
    if ('xml' in block) return block.xml;
    if ('table' in block) {
      const rows = block.table.map(
        (row) => `<w:tr>${row.map((text) => `<w:tc>${write(text)}</w:tc>`).join('')}</w:tr>`,
      );
      return `<w:tbl>${rows.join('')}</w:tbl>`;
    }
    const { text, heading, list, level = 0, link } = block;
    const style = heading ? `<w:pStyle w:val="Heading${heading}"/>` : '';
    const item = list
      ? `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${LISTS.indexOf(list) + 1}"/></w:numPr>`
      : '';
    const run = `<w:r><w:t xml:space="preserve">${escapeMarkup(text)}</w:t></w:r>`;
    const content = link ? `<w:hyperlink r:id="r${targets.push(['hyperlink', link]) - 1}">${run}</w:hyperlink>` : run;
    return `<w:p><w:pPr>${style}${item}</w:pPr>${content}</w:p>`;
  }

  const parts = {
    'word/document.xml': `<w:document ${NAMESPACES}><w:body>${blocks.map(write).join('')}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relate(targets),
    'word/styles.xml': styles(),
    'word/numbering.xml': numbering(),
  };
  return buildPackage('word/document.xml', 'wordprocessingml.document', parts, options);
}
