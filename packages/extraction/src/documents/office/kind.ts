import type { DocumentType } from '@gleaner/schema';
import { declaredDocument, typeOfMimetype } from '../../sniff.ts';
import { Archive, isOle } from './archive.ts';
import { oleStreams } from './ole.ts';

function zipKind(bytes: Buffer): DocumentType | null {
  const archive = new Archive(bytes, 1);
  if (archive.names.some((name) => /^word\/document\w*\.xml$/.test(name))) return 'docx';
  if (archive.has('xl/workbook.xml')) return 'xlsx';
  if (archive.has('ppt/presentation.xml')) return 'pptx';
  if (archive.has('META-INF/container.xml')) return 'epub';
  return typeOfMimetype(archive.text('mimetype').trim()) ?? null;
}

function oleKind(bytes: Buffer, declared: DocumentType | undefined): DocumentType | null {
  const streams = oleStreams(bytes);
  if (streams.has('worddocument')) return 'doc';
  if (streams.has('powerpoint document')) return 'ppt';
  if (streams.has('workbook') || streams.has('book')) return 'xls';
  // Nothing outside the encrypted package tells its type.
  if (streams.has('encryptedpackage')) return declared === 'xlsx' || declared === 'pptx' ? declared : 'docx';
  return null;
}

/** What a zip or an OLE container is, by its parts. A damaged one is what it claims, so that its reader says why. */
export function officeKind(body: Uint8Array, contentType: string | null = null): DocumentType | null {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const declared = declaredDocument(contentType);
  try {
    return isOle(bytes) ? oleKind(bytes, declared) : zipKind(bytes);
  } catch {
    return declared ?? null;
  }
}
