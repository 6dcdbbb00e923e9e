import { file, serve } from '@gleaner/testing';
import type { Feature, Trial } from './feature.ts';
import { LIMIT, lines, LONG_REPLY, readAll, until } from './interfaces.ts';
import { ADDRESS, notes, urlsOf } from './sites.ts';

// Finding URLs. Fetching each of them is what `crawl` times, so these trials stop once all have been found.

function mappers(url: string, size: number): Trial[] {
  return [
    {
      via: 'API',
      async run(rig) {
        const { id } = await rig.client.submit({ urls: [url], content: 'none', speed: 'fast', limit: LIMIT });
        await until(rig, id, ({ counts }) => counts.total >= size);
        await until(rig, (await rig.client.cancel(id)).id);
        return (await readAll(rig, id, { brief: true })).map((page) => page.url);
      },
    },
    {
      via: '/v2',
      run: async (rig) =>
        (await rig.http<{ links: { url: string }[] }>('/v2/map', { url, limit: size })).links.map((link) => link.url),
    },
    {
      via: 'MCP',
      run: async (rig) => (await rig.tool('map', { url, limit: size }, LONG_REPLY)).flatMap(lines).filter(isUrl),
    },
  ];
}

const isUrl = (line: string): boolean => line.startsWith('http');

export const sitemap: Feature = {
  title: 'URLs in a sitemap, listed',
  size: 10_000,
  async stage(size) {
    const site = await serve(notes(size, 0), { address: ADDRESS });
    const expected = urlsOf(site.url, size);
    const entries = expected.map((url) => `<url><loc>${url}</loc><lastmod>2026-01-01</lastmod></url>\n`).join('');
    const xml = `<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</urlset>`;
    site.routes['/sitemap.xml'] = file(xml, 'application/xml');
    return { expected, trials: mappers(site.url, size) };
  },
};

export const links: Feature = {
  title: 'links on a page, listed',
  size: 10_000,
  async stage(size) {
    const site = await serve(notes(size, size), { address: ADDRESS });
    return { expected: urlsOf(site.url, size), trials: mappers(site.url, size) };
  },
};
