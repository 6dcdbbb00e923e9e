import { crawlOf, specOf } from '@gleaner/frontier';
import { crawlFilterSchema, validate } from '@gleaner/schema';
import { matchesWildcard, requireStartUrl } from '@gleaner/urls';
import type { Located } from './locate.ts';

const folded = (text: string): string => text.normalize().toLowerCase();

/** Says of each crawl whether a list with these filters has it. Throws for a wrong filter. */
export function crawlFilterOf(filters: object): (crawl: Located) => boolean {
  const { name, tag: tags = [], status, host, schedule } = validate(crawlFilterSchema, filters);
  const site = host === undefined ? undefined : requireStartUrl(host, 'host');
  return (located) => {
    const crawl = crawlOf(located);
    if (status && !status.includes(crawl.status)) return false;
    if (schedule !== undefined && crawl.schedule !== schedule) return false;
    if (name !== undefined && !isNamed(crawl.name, name)) return false;
    if (!tags.every((tag) => crawl.tags.map(folded).includes(folded(tag)))) return false;
    return !site || startsOn(located, site);
  };
}

const isNamed = (name: string | null, pattern: string): boolean =>
  name !== null && matchesWildcard(folded(pattern).split('*'), folded(name));

/** A port counts only if the filter has one. */
function startsOn(crawl: Located, site: URL): boolean {
  const { urls, moreHosts = [] } = specOf(crawl);
  return [...urls, ...moreHosts.map((host) => `https://${host}`)]
    .flatMap((url) => URL.parse(url) ?? [])
    .some(({ hostname, port }) => `.${hostname}`.endsWith(`.${site.hostname}`) && (!site.port || port === site.port));
}
