import { join } from 'node:path';
import type { Extraction } from '@gleaner/extraction';
import { type BodyKind, documentTypeOf } from '@gleaner/extraction/sniff';
import { KIND } from '@gleaner/frontier';
import { DOCUMENT_TYPES, type DocumentType, type StoredFile } from '@gleaner/schema';
import { spool } from '@gleaner/storage';
import type { Arrival } from './redirects.ts';
import { extract, type Read, resultOf, unread } from './result.ts';
import type { Visit } from './visit.ts';

type Spooled = Awaited<ReturnType<typeof spool>>;

/** What a crawl wants of a document. */
interface Wish {
  takes: boolean;
  text: boolean;
  original: boolean;
}

function wishFor({ crawl, lease }: Visit, type: DocumentType): Wish {
  const { attachments, documents, content, files } = crawl.options;
  const setting = attachments[type];
  const isStart = lease.kind === KIND.start;
  const takes = isStart || setting !== undefined || documents !== false;
  const reads = isStart || setting !== 'keep';
  return {
    takes,
    text: takes && reads && content !== 'none',
    original: takes && (setting === 'keep' || files !== null),
  };
}

const needsBody = ({ text, original }: Wish): boolean => text || original;

/** Spools a document to disk, and reads it, keeps it or both, as the crawl asks. */
export async function readDocument(visit: Visit, arrival: Arrival, kind: BodyKind): Promise<Read> {
  const { options, engine } = visit.crawl;
  // The first bytes of some files do not tell their type. Such a file is downloaded if any type is wanted.
  const sniffed = documentTypeOf(kind);
  const wishes = (sniffed ? [sniffed] : DOCUMENT_TYPES).map((type) => wishFor(visit, type));
  if (!wishes.some(({ takes }) => takes)) return notTaken(visit, arrival);
  if (wishes.every((wish) => wish.takes && !needsBody(wish))) return unread(visit, arrival, 'ok', null);

  const file = await spool(arrival.response.stream(options.maxBytes.document), join(engine.settings.dataDir, 'spool'));
  try {
    void visit.permit.release();
    const read = (content: typeof options.content): Promise<Extraction> =>
      extract(
        visit,
        arrival,
        { path: file.path, size: file.size },
        { options: { ...visit.crawl.extractOptions, content } },
      );

    const textIsWanted = wishes.every(({ text }) => text);
    let extraction = await read(textIsWanted ? 'markdown' : 'none');
    const type = sniffed ?? documentTypeOf(extraction.kind);
    if (!type) return resultOf(visit, arrival, extraction);

    const wish = wishFor(visit, type);
    if (!wish.takes) return notTaken(visit, arrival);
    if (wish.text && !textIsWanted) extraction = await read('markdown');
    const result = resultOf(visit, arrival, extraction);
    if (wish.original) {
      result.record.file = await keepOriginal(visit, arrival, type, file);
      // The original may be deleted at any time, so a later crawl keeps its own.
      result.trail!.optionsHash = undefined;
    }
    return result;
  } finally {
    await file.remove();
  }
}

function notTaken(visit: Visit, arrival: Arrival): Read {
  return unread(visit, arrival, 'unsupported_type', 'It is a document, and the crawl does not take this kind.');
}

function keepOriginal({ crawl }: Visit, arrival: Arrival, type: DocumentType, file: Spooled): Promise<StoredFile> {
  return crawl.engine.documents.save({
    folder: crawl.options.files?.folder ?? crawl.id,
    url: arrival.url.href,
    contentDisposition: arrival.response.headers['content-disposition'],
    type,
    file,
  });
}
