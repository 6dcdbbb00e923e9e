import { queryOf } from '@gleaner/extraction/query';
import type { Fetched } from './types.ts';

/**
 * The length of a page's text before its scripts ran. It is not counted in the browser, where the page's Trusted Types
 * policy may forbid the parsing of HTML.
 */
export function servedTextLength({ url, headers, bytes }: Fetched): number {
  const $ = queryOf({ url: url.href, bytes, contentType: headers['content-type'] ?? null });
  $('head, title, script, style, noscript, template').remove();
  return $.root().text().replace(/\s+/g, ' ').length;
}
