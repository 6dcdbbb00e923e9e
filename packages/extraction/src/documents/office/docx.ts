import { decodeXML } from 'entities';
import mammoth from 'mammoth';
import { htmlToMarkdown } from '../html-to-markdown.ts';
import { type DocumentReading, oneLine, Refusal } from '../reading.ts';
import { Archive } from './archive.ts';
import { withProperties } from './properties.ts';
import { walkXml } from './xml.ts';

const MAX_MEGABYTES = 32;
/** mammoth builds a tree of each part, at two to four kilobytes an element. */
const MAX_ELEMENTS = 400_000;

const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "p[style-name='Intense Quote'] => blockquote > p:fresh",
  "p[style-name='Block Text'] => blockquote > p:fresh",
  ...['Code', 'Source Code', 'HTML Preformatted', 'Preformatted Text'].map(
    (name) => `p[style-name='${name}'] => pre:separator('\\n')`,
  ),
  ...['HTML Code', 'Verbatim Char', 'Source Text'].map((name) => `r[style-name='${name}'] => code`),
  "r[style-name='Emphasis'] => em",
];

/** An author's own heading styles, which mammoth knows no names for, say so by their outline level. */
function headingStyles(archive: Archive): string[] {
  const rules: string[] = [];
  let id = '';
  walkXml(archive.text('word/styles.xml'), {
    open(name, { 'w:styleId': styleId = '', 'w:val': level = '' }) {
      if (name === 'style') id = styleId;
      if (name !== 'outlineLvl' || !/^[0-5]$/.test(level) || !/^[a-z][\w-]*$/i.test(id)) return;
      rules.push(`p.${id} => h${Number(level) + 1}:fresh`);
    },
  });
  return rules.slice(0, 100);
}

/** The archive in the form that mammoth takes in place of a buffer, so that it inflates nothing by itself. */
function guarded(archive: Archive): { buffer: Buffer } {
  let elements = 0;
  const count = (): void => {
    if (++elements > MAX_ELEMENTS)
      throw new Refusal('too_large', `The file has more than ${MAX_ELEMENTS} XML elements.`);
  };
  const file = {
    // A style map inside the file would choose the HTML that is written.
    exists: (name: string) => archive.has(name) && !name.startsWith('mammoth/'),
    async read(name: string) {
      const xml = archive.text(name);
      walkXml(xml, { open: count });
      return xml;
    },
  };
  return { file } as unknown as { buffer: Buffer };
}

/** Word has no header cells unless a row repeats on each page, but a table's first row nearly always is its header. */
function markHeaders(html: string): string {
  return html.replace(/<table><tr>(?:(?!<\/?t[ra]).)*/gs, (row) => row.replace(/(?<=<\/?)td\b/g, 'th'));
}

export async function readDocx(bytes: Buffer): Promise<DocumentReading> {
  const archive = new Archive(bytes, MAX_MEGABYTES);
  const { value: html } = await mammoth.convertToHtml(guarded(archive), {
    styleMap: [...STYLE_MAP, ...headingStyles(archive)],
    // A picture has no URL to link to, so it is never read.
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  const heading = /<h1>(.*?)<\/h1>/s.exec(html)?.[1]?.replace(/<[^>]*>/g, '');
  return withProperties(archive, htmlToMarkdown(markHeaders(html)), oneLine(heading && decodeXML(heading)));
}
