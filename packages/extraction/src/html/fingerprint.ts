import { hash } from 'node:crypto';

/** Each branch also ends at the end of the page, so that markup which is never closed is scanned once. */
const TAG = /<(?:script[^]*?(?:<\/script>|$)|style[^]*?(?:<\/style>|$)|!--[^]*?(?:-->|$)|[^>]*>?)/;
/** Tags in a row, with their indentation, go in one match. That halves the cost. */
const MARKUP = new RegExp(`(?:${TAG.source}(?:\\n\\s{0,40})?){1,32}`, 'g');

/**
 * Changes with the text of a page's `main`, or of the whole page if it has none, and not with the nonces and tokens in
 * its markup. It is for a map, which cannot afford to find the main content.
 */
export function fingerprintOf(html: string): string {
  const [start, end] = [html.indexOf('<main'), html.lastIndexOf('</main>')];
  const part = start >= 0 && end > start ? html.slice(start, end) : html;
  return hash('sha1', part.replace(MARKUP, ''), 'base64url');
}
