import { type BodyKind, documentTypeOf } from '@gleaner/extraction/sniff';
import { KIND, type Kind } from '@gleaner/frontier';
import { type CrawlOptions, DOCUMENT_TYPES, type DocumentType } from '@gleaner/schema';

export const NOT_TAKEN = 'It is a document, and the crawl does not take this kind.';

/** What a crawl wants of a document. */
export interface Wish {
  takes: boolean;
  text: boolean;
  original: boolean;
}

type Wishing = Pick<CrawlOptions, 'attachments' | 'documents' | 'content' | 'files'>;

export function wishFor({ attachments, documents, content, files }: Wishing, kind: Kind, type: DocumentType): Wish {
  const setting = attachments[type];
  const isStart = kind === KIND.start;
  const takes = isStart || setting !== undefined || documents !== false;
  const reads = isStart || setting !== 'keep';
  return {
    takes,
    text: takes && reads && content !== 'none',
    original: takes && (setting === 'keep' || files !== null),
  };
}

/** The first bytes of some files do not tell their type. Such a file has a wish for each type that it may be. */
export function wishesFor(options: Wishing, kind: Kind, sniffed: BodyKind): Wish[] {
  const type = documentTypeOf(sniffed);
  return (type ? [type] : DOCUMENT_TYPES).map((each) => wishFor(options, kind, each));
}
