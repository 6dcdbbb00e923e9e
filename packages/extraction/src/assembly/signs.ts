import { resolveHttpUrl } from '../html/resolve-url.ts';

const PART =
  /\$R[CRS]\("|\$df\("| shadowroot(?:mode)?=| srcdoc=| hx-get=|include(?:-html)?=|<(?:turbo-frame|include-fragment|zero-md|md-block)\s/;
const HOLDER = /<(iframe|frame|object|embed|template|textarea|script)\s([^<>]*)/gi;
const ADDRESS = /(?:^|\s|data-)(?:src|data)\s*=\s*["']?([^"'\s]+)/gi;
/** A long page has its content in place. */
const MAX_TEMPLATED_CHARS = 60_000;

/** Whether a page may have parts to put in place. Few have, and only those are parsed for it. */
export function mayHaveParts(html: string, url: string): boolean {
  if (PART.test(html)) return true;
  const ownOrigin = `${URL.parse(url)?.origin}/`;
  const isOwn = (reference: string): boolean =>
    reference.startsWith('data:text/html') || resolveHttpUrl(reference, url)?.startsWith(ownOrigin) === true;
  for (const [, tag, attributes] of html.matchAll(HOLDER)) {
    const name = tag!.toLowerCase();
    if (name === 'script' && !/text\/(?:x-)?(?:html|template)/.test(attributes!)) continue;
    const isTemplate = name === 'script' || name === 'template' || name === 'textarea';
    if (isTemplate && html.length < MAX_TEMPLATED_CHARS && attributes!.includes('id=')) return true;
    if (!isTemplate && [...attributes!.matchAll(ADDRESS)].some(([, reference]) => isOwn(reference!))) return true;
  }
  return false;
}
