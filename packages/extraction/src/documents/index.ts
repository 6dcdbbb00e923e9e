import { blankMetadata, codeOf, type DocumentType, messageOf } from '@gleaner/schema';
import { type DocumentReading, oneLine, Refusal, wellFormed } from './reading.ts';

export { officeKind } from './office/kind.ts';
export type { DocumentReading };

async function read(kind: DocumentType, bytes: Buffer): Promise<DocumentReading> {
  if (kind === 'pdf') return (await import('./pdf/index.ts')).readPdf(bytes);
  if (kind === 'docx') return (await import('./office/docx.ts')).readDocx(bytes);
  if (kind === 'xlsx') return (await import('./office/xlsx.ts')).readXlsx(bytes);
  return (await import('./anydoc/index.ts')).readWithAnydoc(kind, bytes);
}

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Reads a document. A bad file gets an outcome, not an error, and the bytes are left as they were. */
export async function readDocument(kind: DocumentType, bytes: Uint8Array): Promise<DocumentReading> {
  try {
    const reading = await read(kind, asBuffer(bytes));
    return { ...reading, markdown: reading.markdown && wellFormed(reading.markdown) };
  } catch (error) {
    const isCutShort = /^ERR_(OUT_OF_RANGE|BUFFER_OUT_OF_BOUNDS)$/.test(codeOf(error));
    const cause = isCutShort
      ? 'it is cut short or damaged'
      : oneLine(messageOf(error).slice(0, 200))?.replace(/\.$/, '');
    const { outcome, message } =
      error instanceof Refusal
        ? error
        : new Refusal('unreadable', `The file is not a readable ${kind.toUpperCase()}: ${cause}.`);
    return { outcome, reason: message, title: null, markdown: null, metadata: blankMetadata() };
  }
}
