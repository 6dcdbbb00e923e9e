import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { StoredPage, StoredRecord } from '@gleaner/engine';
import type { Extraction } from '@gleaner/extraction';
import { type BodyKind, documentTypeOf, isDocument, sniff } from '@gleaner/extraction/sniff';
import { KIND } from '@gleaner/frontier';
import { robotsDirectives } from '@gleaner/robots';
import { blankRecord, type DocumentType, type Outcome } from '@gleaner/schema';
import { spool } from '@gleaner/storage';
import type { Task } from '../extraction/task.ts';
import { mediaTypeOf, planRetry } from './failure.ts';
import { Refused } from './halts.ts';
import type { Arrival } from './redirects.ts';
import type { Result, Visit } from './visit.ts';

/** `refresh` is where a page sends its reader on to at once. */
export type Read = Result & { refresh?: string | null };

/** Downloads what the crawl wants of a body, frees the permit, and extracts. */
export async function readBody(visit: Visit, arrival: Arrival): Promise<Read> {
  const { response } = arrival;
  const { options } = visit.crawl;
  const kind = sniff(await response.head(), response.headers['content-type'] ?? null);
  if (kind === 'unsupported') {
    const type = mediaTypeOf(response.headers['content-type']) ?? 'of no stated type';
    return unread(
      visit,
      arrival,
      'unsupported_type',
      `The body (${type}) is not HTML, text, JSON, XML, PDF, DOCX or XLSX.`,
    );
  }
  if (isDocument(kind)) return readDocument(visit, arrival, kind);
  if (kind !== 'html' && options.content === 'none') return unread(visit, arrival, 'ok', null);

  const bytes = await response.bytes(options.maxBytes.page);
  if (kind === 'html' && visit.lease.lane.startsWith('~')) return render(visit, arrival, bytes);
  void visit.permit.release();
  const sourceHash = options.content === 'none' ? undefined : createHash('sha1').update(bytes).digest('base64url');
  return (
    reuse(visit, arrival, sourceHash) ?? resultOf(visit, arrival, await extract(visit, arrival, bytes), sourceHash)
  );
}

/** The baseline's copy, if the site says that it stands (304) or sent the same bytes again. */
export function reuse({ crawl }: Visit, { stored, response }: Arrival, sourceHash?: string): StoredPage | null {
  if (stored?.trail.optionsHash !== crawl.optionsHash) return null;
  const { diff: _diff, change: _change, robots: _robots, ...record } = stored.record;
  if (response.status === 304) return { record, trail: stored.trail };
  if (!sourceHash || sourceHash !== stored.trail.sourceHash || response.headers['x-robots-tag']) return null;
  return {
    record,
    trail: { ...stored.trail, etag: response.headers.etag, lastModified: response.headers['last-modified'] },
  };
}

export function extract(
  { crawl, pool }: Visit,
  { url, response }: Arrival,
  body: Task['body'],
  more: Partial<Task> = {},
): Promise<Extraction> {
  return pool.extract({
    body,
    url: url.href,
    contentType: response.headers['content-type'] ?? null,
    status: response.status,
    options: crawl.extractOptions,
    judgeShells: crawl.options.render === 'auto',
    ...more,
  });
}

export function resultOf({ crawl }: Visit, arrival: Arrival, extraction: Extraction, sourceHash?: string): Read {
  const { kind: _kind, links, robotsTags, refresh, ...content } = extraction;
  const { headers } = arrival.response;
  const record: StoredRecord = { ...headerRecord(arrival, 'ok', null), ...content };
  if (crawl.options.extras.includes('links')) record.links = links;
  const directives = robotsDirectives(
    crawl.engine.settings.userAgent,
    arrival.response.headerLines('x-robots-tag'),
    robotsTags,
  );
  const validators = {
    etag: headers.etag,
    lastModified: headers['last-modified'],
    sourceHash,
    optionsHash: crawl.optionsHash,
  };
  return { record, trail: { links, directives, ...validators }, refresh };
}

function headerRecord({ url, response }: Arrival, outcome: Outcome, reason: string | null): StoredRecord {
  return {
    ...blankRecord(url.href, outcome, reason),
    status: response.status,
    contentType: mediaTypeOf(response.headers['content-type']),
  };
}

function unread({ crawl }: Visit, arrival: Arrival, outcome: Outcome, reason: string | null): Read {
  const directives = robotsDirectives(
    crawl.engine.settings.userAgent,
    arrival.response.headerLines('x-robots-tag'),
    [],
  );
  return {
    record: headerRecord(arrival, outcome, reason),
    trail: outcome === 'ok' ? { links: [], directives } : undefined,
  };
}

async function render(visit: Visit, arrival: Arrival, bytes: Buffer): Promise<Read> {
  const { renderer } = visit.crawl;
  const fetched = { url: arrival.url, headers: arrival.response.headers, bytes };
  const page = typeof renderer === 'string' ? null : await renderer.render(visit, fetched);
  void visit.permit.release();
  if (!page || 'noBrowser' in page) {
    const read = resultOf(visit, arrival, await extract(visit, arrival, bytes));
    const { record } = read;
    if (record.outcome === 'ok')
      Object.assign(record, { outcome: 'needs_javascript', reason: 'The crawl asks for a browser.' });
    if (page && record.outcome === 'needs_javascript') record.reason = `${record.reason} ${page.noBrowser}`;
    return read;
  }
  if ('redirectsTo' in page) return { record: headerRecord(arrival, 'ok', null), refresh: page.redirectsTo };

  const extraction = await extract(visit, arrival, Buffer.from(page.html), {
    contentType: 'text/html; charset=utf-8',
    judgeShells: false,
  });
  const { record, trail } = resultOf(visit, arrival, extraction);
  if (record.outcome === 'needs_javascript')
    Object.assign(record, { outcome: 'little_content', reason: 'It shows next to no text in a browser too.' });
  if (record.outcome === 'little_content' && page.trouble) {
    if (planRetry(visit, page.trouble)) throw new Refused(page.trouble);
    record.reason = `${record.reason} ${page.trouble.reason}`;
  }
  // The same shell can show other content next time, so it cannot be reused.
  return { record: { ...record, rendered: true }, trail: { ...trail!, optionsHash: undefined } };
}

async function readDocument(visit: Visit, arrival: Arrival, kind: BodyKind): Promise<Read> {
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
