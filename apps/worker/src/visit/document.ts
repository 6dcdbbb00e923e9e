import { join } from 'node:path';
import { type BodyKind, documentTypeOf } from '@gleaner/extraction/sniff';
import { KIND } from '@gleaner/frontier';
import type { DocumentType } from '@gleaner/schema';
import { spool } from '@gleaner/storage';
import type { Arrival } from './redirects.ts';
import { extract, type Read, resultOf, unread } from './result.ts';
import type { Visit } from './visit.ts';

/** Spools a PDF, DOCX or XLSX file to disk, and reads it, keeps it or both, as the crawl asks. */
export async function readDocument(visit: Visit, arrival: Arrival, kind: BodyKind): Promise<Read> {
  const { options, engine, id } = visit.crawl;
  const { attachments, files } = options;
  const named = documentTypeOf(kind);
  const treatment = (type: DocumentType | null): 'read' | 'keep' | undefined => {
    if (visit.lease.kind === KIND.start) return 'read';
    return (
      (type ? attachments[type] : (attachments.docx ?? attachments.xlsx)) ?? (options.documents ? 'read' : undefined)
    );
  };
  if (!treatment(named))
    return unread(visit, arrival, 'unsupported_type', 'It is a document, and the crawl does not take this kind.');
  const content = treatment(named) === 'read' ? options.content : 'none';
  if (content === 'none' && !files) return unread(visit, arrival, 'ok', null);

  const file = await spool(arrival.response.stream(options.maxBytes.document), join(engine.settings.dataDir, 'spool'));
  try {
    void visit.permit.release();
    const body = { path: file.path, size: file.size };
    const extraction = await extract(visit, arrival, body, { options: { ...visit.crawl.extractOptions, content } });
    const read = resultOf(visit, arrival, extraction);
    const type = named ?? documentTypeOf(extraction.kind);
    if (files && type) {
      const contentDisposition = arrival.response.headers['content-disposition'];
      read.record.file = await engine.documents.save({
        folder: files.folder ?? id,
        url: arrival.url.href,
        contentDisposition,
        type,
        file,
      });
      // The original may be deleted at any time, so a later crawl keeps its own.
      read.trail!.optionsHash = undefined;
    }
    return read;
  } finally {
    await file.remove();
  }
}
