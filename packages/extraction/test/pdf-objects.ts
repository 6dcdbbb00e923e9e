import { readDocument } from '../src/documents/index.ts';

export const COURIER = '<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>';
const HELVETICA = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';

/** A PDF of one page, object 3, that draws `content`. `objects` are numbered from 5. */
export function build(
  content: string,
  { font = HELVETICA, page = '', catalog = '', objects = [] as string[] } = {},
): Buffer {
  const all = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    '<< /Type /Pages /Count 1 /Kids [3 0 R] >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F ${font} >> >> ${page} >>`,
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ...objects,
  ];
  const body = all.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`, 'latin1');
}

export const read = async (...args: Parameters<typeof build>): Promise<string | null> =>
  (await readDocument('pdf', build(...args))).markdown;

export const draw = (text: string, x: number, y: number): string =>
  `BT /F 10 Tf ${x} ${y} Td ${text.startsWith('<') ? text : `(${text})`} Tj ET\n`;

export function cidFont(encoding: string, ordering: string): string {
  const system = `/CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >>`;
  const descendant = `<< /Type /Font /Subtype /CIDFontType0 /BaseFont /Song ${system} /FontDescriptor << /FontName /Song /Flags 6 >> >>`;
  return `<< /Type /Font /Subtype /Type0 /BaseFont /Song /Encoding /${encoding} /DescendantFonts [${descendant}] >>`;
}
