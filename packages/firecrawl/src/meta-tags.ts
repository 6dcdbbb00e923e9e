import type { Tags } from '@gleaner/schema';

/** The tags that Firecrawl also gives under a name of its own, with the first value alone. */
const ALIASES = new Map([
  ['og:title', 'ogTitle'],
  ['og:description', 'ogDescription'],
  ['og:url', 'ogUrl'],
  ['og:image', 'ogImage'],
  ['og:audio', 'ogAudio'],
  ['og:determiner', 'ogDeterminer'],
  ['og:locale', 'ogLocale'],
  ['og:site_name', 'ogSiteName'],
  ['og:video', 'ogVideo'],
  ['article:section', 'articleSection'],
  ['article:tag', 'articleTag'],
  ['article:modified_time', 'modifiedTime'],
  ['dcterms.keywords', 'dcTermsKeywords'],
  ['dc.description', 'dcDescription'],
  ['dc.subject', 'dcSubject'],
  ['dcterms.subject', 'dcTermsSubject'],
  ['dcterms.audience', 'dcTermsAudience'],
  ['dc.type', 'dcType'],
  ['dcterms.type', 'dcTermsType'],
  ['dc.date', 'dcDate'],
  ['dc.date.created', 'dcDateCreated'],
  ['dcterms.created', 'dcTermsCreated'],
]);

/** What Firecrawl says of the fetch, in any spelling that its clients read. A page's tag must not pass for one. */
const RESERVED =
  /^(source_?url|url|status_?code|content_?type|error|outcome|scrape_?id|num_?pages|proxy_?used|cache_?state|cached_?at|credits_?used|concurrency_?\w+)$/i;

/** A page's meta tags as Firecrawl puts them in `metadata`: each under its own name, and some under an alias too. */
export function metaTagsOf(tags: Tags = {}): Tags {
  const entries = Object.entries(tags).filter(([name]) => !RESERVED.test(name));
  const aliased = entries.flatMap(([name, value]): [string, Tags[string]][] => {
    const values = [value].flat();
    if (name === 'og:locale:alternate') return [['ogLocaleAlternate', values]];
    const alias = ALIASES.get(name.toLowerCase());
    return alias ? [[alias, values[0]!]] : [];
  });
  return Object.fromEntries([...entries, ...aliased]);
}
