const SEPARATOR = /^ ?[-|–—·•»:/]{1,2} /;
const TRAILING_SEPARATOR = / [-|–—·•»:/]{1,2} $/;

/**
 * The `title` element, less the site's name where the page's own Open Graph tags show which part that is.
 * Nothing is guessed from the separators alone: "json — JSON encoder" is one title.
 */
export function pageTitle(title: string, meta: ReadonlyMap<string, string>): string | null {
  const shared = meta.get('og:title') ?? meta.get('twitter:title');
  const site = meta.get('og:site_name');
  if (!title) return shared ?? null;
  if (site && title.endsWith(site)) {
    const rest = title.slice(0, -site.length);
    if (TRAILING_SEPARATOR.test(rest)) return rest.replace(TRAILING_SEPARATOR, '');
  }
  const isLeadingPart = shared && title.startsWith(shared) && SEPARATOR.test(title.slice(shared.length));
  return isLeadingPart && shared !== site && shared.length * 2 > title.length ? shared : title;
}
