import { blankMetadata, type DocumentType, messageOf } from '@gleaner/schema';
import { Archive } from './office/archive.ts';
import { type DocumentReading, oneLine, Refusal } from './reading.ts';

export type { DocumentReading };

const READERS: Record<DocumentType, (bytes: Buffer) => Promise<DocumentReading>> = {
  pdf: async (bytes) => (await import('./pdf/index.ts')).readPdf(bytes),
  docx: async (bytes) => (await import('./office/docx.ts')).readDocx(bytes),
  xlsx: async (bytes) => (await import('./office/xlsx.ts')).readXlsx(bytes),
};

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Reads a PDF, DOCX or XLSX file. A bad file gets an outcome, not an error, and the bytes are left as they were. */
export async function readDocument(kind: DocumentType, bytes: Uint8Array): Promise<DocumentReading> {
  try {
    return await READERS[kind](asBuffer(bytes));
  } catch (error) {
    const cause = oneLine(messageOf(error).slice(0, 200))?.replace(/\.$/, '');
    const { outcome, message } =
      error instanceof Refusal
        ? error
        : new Refusal('unreadable', `The file is not a readable ${kind.toUpperCase()}: ${cause}.`);
    return { outcome, reason: message, title: null, markdown: null, metadata: blankMetadata() };
  }
}

/** Whether a zip archive is a Word or an Excel file, by the names of its parts. Nothing is inflated. */
export function officeKind(bytes: Uint8Array): 'docx' | 'xlsx' | null {
  try {
    const names = new Archive(asBuffer(bytes), 0).names;
    if (names.some((name) => /^word\/document\w*\.xml$/.test(name))) return 'docx';
    return names.includes('xl/workbook.xml') ? 'xlsx' : null;
  } catch {
    return null;
  }
}
