import type { Kind } from '@gleaner/frontier';
import { applyPlugins, type Original } from '@gleaner/plugins';
import { DOCUMENT_MEDIA_TYPES } from '@gleaner/schema';
import type { Body } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { wishFor } from '../documents.ts';
import type { Arrival, Result } from '../page.ts';
import { unreusable } from '../records.ts';
import { storeScreenshot } from '../rendering/screenshots.ts';
import type { Extracted, Extractor } from './extract.ts';

export interface Subject {
  body: Body;
  arrival: Arrival;
  extracted: Pick<Extracted, 'documentType' | 'isReused'>;
  /** Of the page's lease. */
  kind: Kind;
}

type Enriching = Pick<CrawlContext, 'id' | 'options' | 'shapingOptions' | 'settings' | 'documents' | 'plugins'>;

/** Stores a document's original or a page's screenshot, and lets the plug-ins add to the record. */
export async function enrich(
  result: Result,
  subject: Subject,
  extractor: Extractor,
  crawl: Enriching,
): Promise<Result> {
  // The baseline's copy has been through this stage.
  if (subject.extracted.isReused || result.record.outcome === 'robots_denied') return result;
  const kept = await keepScreenshot(await keepOriginal(result, subject, crawl), subject, crawl);
  const original = crawl.plugins.isEmpty ? undefined : originalOf(subject, crawl);
  if (!original) return kept;

  const record = await applyPlugins(crawl.plugins, kept.record, original, (markdown) =>
    extractor({ ...markdown, url: kept.record.url, options: crawl.shapingOptions }),
  );
  // A page on which a hook failed keeps its trail, so that its links are still followed.
  return record.outcome === 'plugin_error' ? unreusable({ ...kept, record }) : { ...kept, record };
}

async function keepOriginal(
  result: Result,
  { body, arrival, extracted: { documentType }, kind }: Subject,
  crawl: Enriching,
): Promise<Result> {
  if (body.kind !== 'document' || !documentType || !wishFor(crawl.options, kind, documentType).original) return result;
  const file = await crawl.documents.save({
    folder: crawl.options.files?.folder ?? crawl.id,
    url: arrival.url.href,
    contentDisposition: arrival.response.headers['content-disposition'],
    type: documentType,
    file: body.file,
  });
  // The original may be deleted at any time, so a later crawl keeps its own.
  return unreusable({ ...result, record: { ...result.record, file } });
}

async function keepScreenshot(result: Result, { body, arrival }: Subject, crawl: Enriching): Promise<Result> {
  const image = body.kind === 'rendered' && 'html' in body.shown && body.shown.screenshot;
  if (!image) return result;
  return { ...result, record: { ...result.record, screenshot: await storeScreenshot(image, arrival.url, crawl) } };
}

function originalOf(
  { body, arrival, extracted: { documentType }, kind }: Subject,
  { options }: Enriching,
): Original | undefined {
  const contentType = arrival.response.headers['content-type'] ?? null;
  if (body.kind === 'rendered' && 'html' in body.shown)
    return { kind: 'html', body: Buffer.from(body.shown.html), contentType: 'text/html; charset=utf-8' };
  if (body.kind === 'page' && body.type === 'html') return { kind: 'html', body: body.bytes, contentType };
  if (body.kind === 'page')
    return { kind: 'file', body: body.bytes, contentType, wantsText: options.content !== 'none' };
  if (body.kind === 'foreign') return { kind: 'file', body: { path: body.file.path }, contentType, wantsText: true };
  if (body.kind !== 'document' || !documentType) return undefined;
  const wantsText = wishFor(options, kind, documentType).text;
  return { kind: 'file', body: { path: body.file.path }, contentType: DOCUMENT_MEDIA_TYPES[documentType], wantsText };
}
