// The least that makes a file of Office 97 to 2003: [MS-DOC], [MS-XLS] and [MS-PPT].
import CFB from 'cfb';

function words(size: 2 | 4, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(size * values.length);
  values.forEach((value, at) => bytes.writeUIntLE(value, at * size, size));
  return bytes;
}

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

/** An OLE container of these streams, with a title in its summary information. */
export function buildOle(streams: Record<string, Buffer>, title = ''): Buffer {
  const name = Buffer.from(`${title}\0`);
  const summary = [Buffer.alloc(44), words(4, 48, 0, 2, 1, 24, 2, 32, 2, 65_001, 0x1e, name.length), name];
  const container = CFB.utils.cfb_new();
  for (const [path, content] of Object.entries({ ...streams, '\x05SummaryInformation': Buffer.concat(summary) })) {
    CFB.utils.cfb_add(container, path, content);
  }
  return Buffer.from(CFB.write(container, { type: 'buffer' }) as Uint8Array);
}

export function buildDoc(paragraphs: string[], title?: string): Buffer {
  const text = `${paragraphs.join('\r')}\r`;
  const header = Buffer.alloc(1024);
  const pieces = Buffer.concat([Buffer.of(2), words(4, 16, 0, text.length), words(2, 0), words(4, 1024), words(2, 0)]);
  words(2, 0xa5ec, 0xc1, 0, 0x409, 0, 0x1200).copy(header);
  header.writeUInt32LE(text.length, 0x4c);
  header.writeUInt32LE(pieces.length, 0x1a6);
  return buildOle({ WordDocument: Buffer.concat([header, utf16(text)]), '1Table': pieces }, title);
}

export function buildXls(rows: (string | number)[][], title?: string): Buffer {
  const record = (type: number, ...parts: Buffer[]): Buffer =>
    Buffer.concat([words(2, type, Buffer.concat(parts).length), ...parts]);
  const begin = (type: number): Buffer => record(0x809, words(2, 0x600, type, 0, 0, 0, 0, 0, 0));
  const end = record(0x0a);
  const globals = (sheetAt: number): Buffer =>
    Buffer.concat([begin(5), record(0x85, words(4, sheetAt), Buffer.of(0, 0, 1, 0, 65)), end]);
  const cells = rows.flatMap((row, top) =>
    row.map((value, left) =>
      typeof value === 'number'
        ? record(0x203, words(2, top, left, 0), Buffer.from(Float64Array.of(value).buffer))
        : record(0x204, words(2, top, left, 0, value.length), Buffer.of(1), utf16(value)),
    ),
  );
  return buildOle({ Workbook: Buffer.concat([globals(globals(0).length), begin(0x10), ...cells, end]) }, title);
}

export function buildPpt(slides: [title: string, body: string][], title?: string): Buffer {
  const record = (options: number, type: number, ...parts: Buffer[]): Buffer =>
    Buffer.concat([words(2, options, type), words(4, Buffer.concat(parts).length), ...parts]);
  const texts = slides.flatMap((slide, at) => [
    record(0, 1011, words(4, at + 2, 0, 2, 256 + at, 0)),
    ...slide.flatMap((text, type) => [record(0, 3999, words(4, type)), record(0, 4000, utf16(text))]),
  ]);
  const document = record(0x0f, 1000, record(0x0f, 4080, ...texts));
  const directory = record(0, 6002, words(4, 2 ** 20 + 1, 0));
  const edit = record(0, 4085, words(4, 0, 0x03000000, 0, document.length, 1, 2, 0));
  const user = record(0, 4086, words(4, 20, 0xe391c05f, document.length + directory.length, 0, 0));
  return buildOle({ 'PowerPoint Document': Buffer.concat([document, directory, edit]), 'Current User': user }, title);
}
