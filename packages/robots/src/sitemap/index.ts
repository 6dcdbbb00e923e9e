export type { SitemapBatch } from './entries.ts';
export { readSitemap } from './read.ts';
export { MAX_SITEMAP_BYTES } from './text.ts';
