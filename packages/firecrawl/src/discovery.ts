import type { CrawlRequestInput } from '@gleaner/schema';
import type * as z from 'zod';
import type { crawlSchema, mapSchema } from './requests.ts';

type Discovery = Pick<CrawlRequestInput, 'depth' | 'patterns' | 'ignoreQuery' | 'speed'> & {
  follow: boolean;
  sitemaps: boolean;
};

/** The part of a crawl request that says how pages are found, for a crawl and a map alike. */
export function discoveryOf(given: z.output<typeof crawlSchema> | z.output<typeof mapSchema>): Discovery {
  const sitemap = given.ignoreSitemap ? 'skip' : given.sitemap;
  return {
    depth: given.maxDiscoveryDepth,
    follow: sitemap !== 'only',
    sitemaps: sitemap !== 'skip',
    patterns: { include: given.includePaths, exclude: given.excludePaths, on: given.regexOnFullURL ? 'url' : 'path' },
    ignoreQuery: given.ignoreQueryParameters,
    ...(given.delay > 0 && { speed: { rate: Math.min(1 / given.delay, 1_000_000), concurrency: 1 } }),
  };
}
