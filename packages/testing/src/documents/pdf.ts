import { deflateSync } from 'node:zlib';

/** Text at a place on a page of 612 by 792 points. `y` is the baseline, from the top. */
export interface PdfText {
  text: string;
  x: number;
  y: number;
  /** 10 if left out. */
  size?: number;
  font?: keyof typeof FONTS;
  /** Degrees, anticlockwise. */
  angle?: number;
}

export interface PdfOptions {
  info?: Partial<Record<'Title' | 'Author' | 'Subject' | 'CreationDate', string>>;
  /** Adds a security handler that no password satisfies. */
  encrypted?: boolean;
}

const FONTS = { regular: 'Helvetica', bold: 'Helvetica-Bold', monospace: 'Courier' };
const WIN_ANSI: Record<string, string> = { '•': '\x95', '–': '\x96', '—': '\x97', '€': '\x80', '’': '\x92' };
const PICTURE = 'q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q';

/** Lines set below one another. An empty one leaves a gap. */
export function pdfLines(lines: string[], { x = 72, y = 160, size = 10, font }: Partial<PdfText> = {}): PdfText[] {
  return lines.map((text, at) => ({ text, x, y: y + at * size * 1.2, size, font })).filter(({ text }) => text);
}

function draw({ text, x, y, size = 10, font = 'regular', angle = 0 }: PdfText): string {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const matrix = [cos, sin, -sin, cos, x, 792 - y].map((value) => value.toFixed(4)).join(' ');
  const encoded = Buffer.from(
    text.replace(/[•–—€’]/g, (character) => WIN_ANSI[character]!),
    'latin1',
  );
  return `BT /${font} ${size} Tf ${matrix} Tm <${encoded.toString('hex')}> Tj ET`;
}

function contentOf(page: string | PdfText[] | Uint8Array): Uint8Array | string {
  if (page instanceof Uint8Array) return page;
  const texts = typeof page === 'string' ? pdfLines(page.split('\n')) : page;
  return texts.length > 0 ? texts.map(draw).join('\n') : PICTURE;
}

/** A PDF. Each page is lines of Latin-1 text, placed text, or raw operators. One without text is a picture, like a scan. */
export function buildPdf(
  pages: (string | PdfText[] | Uint8Array)[],
  { info = {}, encrypted }: PdfOptions = {},
): Buffer {
  const objects = ['<< /Type /Catalog /Pages 2 0 R >>', ''];
  const add = (object: string): string => `${objects.push(object)} 0 R`;
  const fonts = Object.entries(FONTS).map(
    ([name, base]) =>
      `/${name} ${add(`<< /Type /Font /Subtype /Type1 /BaseFont /${base} /Encoding /WinAnsiEncoding >>`)}`,
  );
  const kids = pages.map((page) => {
    const data = deflateSync(contentOf(page)).toString('latin1');
    const content = add(`<< /Length ${data.length} /Filter /FlateDecode >>\nstream\n${data}\nendstream`);
    return add(`<< /Type /Page /Parent 2 0 R /Contents ${content} >>`);
  });
  const shared = `/MediaBox [0 0 612 792] /Resources << /Font << ${fonts.join(' ')} >> >>`;
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] ${shared} >>`;

  const utf16 = (text: string): string => `<feff${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;
  let trailer = `/Root 1 0 R /Info ${add(
    `<< ${Object.entries(info)
      .map(([key, text]) => `/${key} ${utf16(text)}`)
      .join(' ')} >>`,
  )}`;
  if (encrypted) {
    const key = `<${'ab'.repeat(32)}>`;
    trailer += ` /ID [${key} ${key}] /Encrypt ${add(`<< /Filter /Standard /V 1 /R 2 /O ${key} /U ${key} /P -4 >>`)}`;
  }

  let file = '%PDF-1.4\n%\xe2\xe3\xcf\xd3\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, 'latin1');
}
