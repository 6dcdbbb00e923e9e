import { blankMetadata, type DocumentType } from '@gleaner/schema';
import { type DocumentReading, refusalOf, wellFormed } from './reading.ts';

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
    const { outcome, message } = refusalOf(error, kind);
    return { outcome, reason: message, title: null, markdown: null, metadata: blankMetadata() };
  }
}
