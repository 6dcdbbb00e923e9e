import { decodeXML } from 'entities';
import mammoth from 'mammoth';
import { writeBoxes } from '../checkboxes.ts';
import { htmlToMarkdown } from '../html-to-markdown.ts';
import { type DocumentReading, oneLine, Refusal } from '../reading.ts';
import { Archive } from './archive.ts';
import { Numbering } from './numbering.ts';
import { packageProperties, readingOf } from './properties.ts';
import { WordGaps } from './word-gaps.ts';
import { readStyles, type Standing } from './word-styles.ts';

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
  // Word's own styles for nested items are each a list of one level, set further in.
  ...[2, 3, 4, 5].flatMap((depth) => [
    `p[style-name='List Bullet ${depth}'] => ${'ul|ol > li > '.repeat(depth - 1)}ul > li:fresh`,
    `p[style-name='List Number ${depth}'] => ${'ul|ol > li > '.repeat(depth - 1)}ol > li:fresh`,
  ]),
];

/** An author's own heading styles, which mammoth knows no names for, say so by their outline level. */
function headingStyles(styles: Map<string, Standing>): string[] {
  const headings = [...styles].filter(([id, { outline }]) => outline !== undefined && /^[a-z][\w-]*$/i.test(id));
  return headings.slice(0, 100).map(([id, { outline }]) => `p.${id} => h${outline! + 1}:fresh`);
}

/** The archive in the form that mammoth takes in place of a buffer, so that it inflates nothing by itself. */
function guarded(archive: Archive, gaps: WordGaps): { buffer: Buffer } {
  let elements = 0;
  const count = (): void => {
    if (++elements > MAX_ELEMENTS)
      throw new Refusal('too_large', `The file has more than ${MAX_ELEMENTS} XML elements.`);
  };
  const file = {
    // A style map inside the file would choose the HTML that is written.
    exists: (name: string) => archive.has(name) && !name.startsWith('mammoth/'),
    read: async (name: string) => gaps.prepare(archive.text(name), count),
  };
  return { file } as unknown as { buffer: Buffer };
}

/** Word has no header cells unless a row repeats on each page, but a table's first row nearly always is its header. */
function markHeaders(html: string): string {
  return html.replace(/<table><tr>(?:(?!<\/?t[ra]).)*/gs, (row) => row.replace(/(?<=<\/?)td\b/g, 'th'));
}

export async function readDocx(bytes: Buffer): Promise<DocumentReading> {
  const archive = new Archive(bytes, MAX_MEGABYTES);
  const styles = readStyles(archive);
  const gaps = new WordGaps(styles, new Numbering(archive));
  const { value } = await mammoth.convertToHtml(guarded(archive, gaps), {
    styleMap: [...STYLE_MAP, ...headingStyles(styles)],
    // A picture has no URL to link to, so it is never read.
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  const html = gaps.fill(value);
  const heading = /<h1>(.*?)<\/h1>/s.exec(html)?.[1]?.replace(/<[^>]*>/g, '');
  return readingOf(
    htmlToMarkdown(markHeaders(writeBoxes(html))),
    packageProperties(archive),
    oneLine(heading && decodeXML(heading)),
  );
}
