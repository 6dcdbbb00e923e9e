import { file, type Site } from '@gleaner/testing';
import type { Document } from '@mendable/firecrawl-js';

export const pathsOf = (urls: (string | undefined)[]): string[] => urls.map((url) => new URL(url!).pathname).sort();
export const sourcesOf = (data: Document[]): string[] => pathsOf(data.map(({ metadata }) => metadata?.sourceURL));
export const sitemap = (site: Site, paths: string[]): void => {
  const entries = paths.map((path) => `<url><loc>${site.url}${path}</loc></url>`).join('');
  site.routes['/sitemap.xml'] = file(
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</urlset>`,
    'application/xml',
  );
};
