import { availableParallelism } from 'node:os';
import { Plugins } from '@gleaner/plugins';
import { type Extractors, mediaTypeOfName, recordOfBytes, Threads } from '@gleaner/runtime/offline';
import { invalidField, type PageRecord, parseCrawlRequest } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls';
import type { ExtractOptions } from './types.ts';

/** Relative links stay as they are written. */
const NO_URL = 'about:blank';

let shared: Extractors | undefined;

/** Its threads stay for the next call, and keep no process alive. */
export function extractAlone(content: unknown, options: ExtractOptions): Promise<PageRecord> {
  shared ??= {
    pool: new Threads({ workerThreads: availableParallelism(), plugins: [] }).newPool(),
    plugins: new Plugins(),
  };
  return extractWith(shared, content, options);
}

export async function extractWith(
  extractors: Extractors,
  content: unknown,
  options: ExtractOptions,
): Promise<PageRecord> {
  const { url: givenUrl, contentType: givenType, signal, ...shaping } = options;
  const request = parseCrawlRequest({ ...shaping, urls: [''] });
  if (shaping.selectors || shaping.fields)
    (await import('@gleaner/extraction/selectors')).checkSelectors(request.selectors, request.fields);
  const url = givenUrl === undefined ? NO_URL : hrefOf(givenUrl);
  // A string has been decoded already, whatever its header or its meta tag says.
  const asText = `${givenType?.split(';')[0] ?? 'text/html'}; charset=utf-8`;
  const contentType = typeof content === 'string' ? asText : (givenType ?? mediaTypeOfName(new URL(url).pathname));
  return recordOfBytes({ bytes: bytesOf(content), url, base: url, contentType }, request, extractors, signal);
}

function hrefOf(url: string | URL): string {
  if (String(url).startsWith('file:')) return new URL(url).href;
  const parsed = parseStartUrl(String(url));
  if ('error' in parsed) throw invalidField('url', parsed.error);
  return parsed.url.href;
}

function bytesOf(content: unknown): Uint8Array {
  if (typeof content === 'string') return Buffer.from(content);
  if (content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw invalidField('content', 'must be a string of HTML, or bytes');
}
