import { resolveHttpUrl } from '../html/resolve-url.ts';

/** The calls of React and Solid, and the attributes of includes. Searches for these few letters are quick. */
const STREAMED = /\$(?:R[CRS]|df)\("/;
const INCLUDE = /include(?:-html=|=(?<=-include=))/;
const HOLDER =
  /<(i?frame|object|embed|template|textarea|script(?=[^<>]*text\/(?:x-)?(?:html|template))|turbo-frame|include-fragment|zero-md|md-block)\s([^<>]*)/gi;
const ADDRESS = /(?:^|\s|data-)(?:src|data)\s*=\s*["']?([^"'\s\\][^"'\s]*)/gi;
const UNDISPLAYED = /(?:^|\s)style="[^"]*display:\s*none/i;
export const NOT_TEXT =
  /^(?:image|audio|video)\/|flash|\.(?:svgz?|png|jpe?g|gif|webp|avif|swf|mp[34]|webm|og[gv]|wav|mov|avi|wmv)(?:\?|$)/i;
/** A long page has its content in place. */
const MAX_TEMPLATED_CHARS = 60_000;

/** Whether a page may have parts to put in place. Few have, and only those are parsed for it. */
export function mayHaveParts(html: string, url: string): boolean {
  if ((html.includes('$') && STREAMED.test(html)) || html.includes('x-get=') || INCLUDE.test(html)) return true;
  const isOwnText = (reference: string): boolean =>
    reference.startsWith('data:text/html') ||
    (!NOT_TEXT.test(reference) && resolveHttpUrl(reference, url)?.startsWith(`${URL.parse(url)?.origin}/`) === true);
  for (const { 0: opening, 1: tag, 2: attributes = '', index } of html.matchAll(HOLDER)) {
    const name = tag!.toLowerCase();
    if (/shadowroot(?:mode)?=|srcdoc=/.test(attributes)) return true;
    const isTemplate = name === 'script' || name === 'template' || name === 'textarea';
    if (isTemplate) {
      const isEmpty = html.startsWith('></', index + opening.length);
      if (html.length < MAX_TEMPLATED_CHARS && attributes.includes('id=') && !isEmpty) return true;
    } else if (!UNDISPLAYED.test(attributes)) {
      if ([...attributes.matchAll(ADDRESS)].some(([, reference]) => isOwnText(reference!))) return true;
    }
  }
  return false;
}
