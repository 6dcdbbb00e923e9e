import type { CrawlRequestInput } from './request.ts';

/** What a crawl of just these URLs begins with, before the caller's options. */
export function scrapeRequest(urls: readonly string[]): CrawlRequestInput {
  // One page waits only for the gap after robots.txt, which a slower speed would stretch to no one's gain.
  return { urls: [...new Set(urls)], follow: false, speed: urls.length === 1 ? 'fast' : 'moderate' };
}
