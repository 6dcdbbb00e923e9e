import type { Crawl } from '@gleaner/schema';

const MAX_CHARS = 60;

/** Such as `docs.example.com-2026-03-01`: the crawl's name or site, and its day. Safe on any file system. */
export function fileStemOf({ name, urls, createdAt }: Crawl): string {
  const site = urls.map((url) => URL.parse(url)?.hostname).find(Boolean);
  const stems = [name, site].map((text) => {
    const words = text?.match(/[\p{L}\p{M}\p{N}]+(?:\.[\p{L}\p{M}\p{N}]+)*/gu) ?? [];
    return Array.from(words.join('-')).slice(0, MAX_CHARS).join('');
  });
  return `${stems.find(Boolean) ?? 'crawl'}-${createdAt.slice(0, 10)}`;
}
