import { mapSchema, mapSite } from '@gleaner/firecrawl';
import { cancelUnlessEnded, resolvePages, waitAtMost } from '@gleaner/results';
import { GleanerError, groupOf, type PageRecord } from '@gleaner/schema';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { LRUCache } from 'lru-cache';
import { cancelInput, crawlInput, mapInput, scrapeInput } from './inputs.ts';
import type { Library } from './library.ts';
import { linesWithin, nextCall, reply } from './pieces.ts';
import { showCrawl, showPage } from './reading.ts';

const SCRAPE_DEADLINE_MS = 50_000;
const MAP_TIMEOUT_MS = 20_000;

const FETCHES = { readOnlyHint: true, openWorldHint: true };

const failure = (page: PageRecord): CallToolResult => ({
  ...reply([`${page.url}: ${page.outcome}. ${page.reason ?? ''}`]),
  isError: true,
});

/** The last few maps by their queries, so that reading on in one does not map the site again. */
type MapCache = LRUCache<string, { urls: string[]; timedOut: boolean }>;
export const newMapCache = (): MapCache => new LRUCache({ max: 8 });

/** The tools that start and stop requests to sites. */
export function addFetchingTools(server: McpServer, library: Library, maps: MapCache): void {
  server.registerTool(
    'scrape',
    {
      description:
        'Read one web page, PDF, office or EPUB file, and get its main content as Markdown. A long page comes in pieces.',
      inputSchema: scrapeInput,
      annotations: FETCHES,
    },
    async ({ url, maxChars, ...options }, { signal }) => {
      const crawls = await library.crawls();
      const request = { follow: false, speed: 'fast', deadlineMs: SCRAPE_DEADLINE_MS } as const;
      const crawl = await crawls.submit({ ...request, ...options, urls: [url] });
      for await (const page of resolvePages(crawls, crawl, [url], { signal })) {
        if (groupOf(page.outcome) === 'failed' || groupOf(page.outcome) === 'skipped') return failure(page);
        return reply(showPage(crawl.id, { ...page, url: page.finalUrl }, 0, maxChars));
      }
      await cancelUnlessEnded(crawls, crawl.id);
      throw new GleanerError('conflict', 'The call was cancelled');
    },
  );

  server.registerTool(
    'map',
    {
      description:
        'List the URLs of a site, from its sitemaps and links, without their text. Use it to choose what to scrape.',
      inputSchema: mapInput,
      annotations: FETCHES,
    },
    async ({ offset, maxChars, ...query }, { signal }) => {
      const key = JSON.stringify(query);
      if (offset === 0 || !maps.has(key)) {
        const request = mapSchema.parse({ ...query, ignoreQueryParameters: false, timeout: MAP_TIMEOUT_MS });
        const found = await mapSite(await library.crawls(), request, signal);
        if (found.failure) return failure(found.failure);
        maps.set(key, { urls: found.links.map((link) => link.url), timedOut: found.timedOut });
      }
      const { urls, timedOut } = maps.get(key)!;
      const shown = linesWithin(urls.slice(offset), maxChars);
      const end = offset + shown.length;
      return reply([
        `Found ${urls.length} URLs${timedOut ? ' before time ran out; the site may have more' : ''}.`,
        ...(shown.length > 0 ? [shown.join('\n')] : []),
        ...(end < urls.length ? [nextCall('There are more.', 'map', { ...query, offset: end })] : []),
      ]);
    },
  );

  server.registerTool(
    'crawl',
    {
      description:
        'Follow the links from a URL and read every page. Answers with a list of the pages; search finds passages in them, and read gives their text. The crawl goes on in the background if it needs longer.',
      inputSchema: crawlInput,
      annotations: FETCHES,
    },
    async ({ url, waitSeconds, ...options }, { signal }) => {
      const crawls = await library.crawls();
      const { id } = await crawls.submit({ urls: [url], ...options });
      const crawl = await waitAtMost(crawls, id, waitSeconds * 1000, signal);
      // Nobody will learn this crawl's id.
      if (signal.aborted) await cancelUnlessEnded(crawls, id);
      const isError = crawl.counts.pending === 0 && !crawl.outcomes.ok;
      return { ...reply(await showCrawl(crawls, crawl)), isError };
    },
  );

  server.registerTool(
    'cancel',
    {
      description: 'Stop a crawl. The pages that it has read can still be read.',
      inputSchema: cancelInput,
      annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    async ({ crawlId }) => {
      const crawls = await library.crawls();
      await cancelUnlessEnded(crawls, crawlId);
      const { status, counts, outcomes } = await crawls.get(crawlId);
      return reply([JSON.stringify({ crawlId, status, counts, outcomes })]);
    },
  );
}
