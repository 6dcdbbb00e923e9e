import { mapSchema, mapSite } from '@gleaner/firecrawl';
import { cancelUnlessEnded, resolvePages, waitAtMost } from '@gleaner/results';
import { type CrawlService, GleanerError, groupOf, type PageRecord } from '@gleaner/schema';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { cancelInput, crawlInput, mapInput, readInput, scrapeInput, statusInput } from './inputs.ts';
import { linesWithin, nextCall } from './pieces.ts';
import { readOn, readPage, showCrawl, showPage } from './reading.ts';

const SCRAPE_DEADLINE_MS = 50_000;
const MAP_TIMEOUT_MS = 20_000;

const FETCHES = { readOnlyHint: true, openWorldHint: true };
const LOOKS_UP = { readOnlyHint: true, openWorldHint: false };

const reply = (texts: string[]): CallToolResult => ({ content: texts.map((text) => ({ type: 'text', text })) });

const failure = (page: PageRecord): CallToolResult => ({
  ...reply([`${page.url}: ${page.outcome}. ${page.reason ?? ''}`]),
  isError: true,
});

/** The SDK turns what a tool throws into its error reply. */
export function addTools(server: McpServer, crawls: CrawlService): void {
  server.registerTool(
    'scrape',
    {
      description:
        'Read one web page, PDF, office or EPUB file, and get its main content as Markdown. A long page comes in pieces.',
      inputSchema: scrapeInput,
      annotations: FETCHES,
    },
    async ({ url, maxChars, ...options }, { signal }) => {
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

  let lastMap: { key: string; urls: string[]; timedOut: boolean } | undefined;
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
      if (offset === 0 || lastMap?.key !== key) {
        const request = mapSchema.parse({ ...query, ignoreQueryParameters: false, timeout: MAP_TIMEOUT_MS });
        const found = await mapSite(crawls, request, signal);
        if (found.failure) return failure(found.failure);
        lastMap = { key, urls: found.links.map((link) => link.url), timedOut: found.timedOut };
      }
      const { urls, timedOut } = lastMap;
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
        'Follow the links from a URL and read every page. Answers with a list of the pages; read gives their text. The crawl goes on in the background if it needs longer.',
      inputSchema: crawlInput,
      annotations: FETCHES,
    },
    async ({ url, waitSeconds, ...options }, { signal }) => {
      const { id } = await crawls.submit({ urls: [url], ...options });
      const crawl = await waitAtMost(crawls, id, waitSeconds * 1000, signal);
      // Nobody will learn this crawl's id.
      if (signal.aborted) await cancelUnlessEnded(crawls, id);
      const isError = crawl.counts.pending === 0 && !crawl.outcomes.ok;
      return { ...reply(await showCrawl(crawls, crawl)), isError };
    },
  );

  server.registerTool(
    'status',
    {
      description: 'See how far a crawl is, and list its pages and failures.',
      inputSchema: statusInput,
      annotations: LOOKS_UP,
    },
    async ({ crawlId, cursor, waitSeconds }, { signal }) => {
      return reply(await showCrawl(crawls, await waitAtMost(crawls, crawlId, waitSeconds * 1000, signal), cursor));
    },
  );

  server.registerTool(
    'read',
    {
      description: "Get the next piece of the Markdown of a crawl's pages, or of one page.",
      inputSchema: readInput,
      annotations: LOOKS_UP,
    },
    async ({ crawlId, url, cursor, maxChars }) => {
      return reply(
        await (url ? readPage(crawls, crawlId, url, cursor, maxChars) : readOn(crawls, crawlId, cursor, maxChars)),
      );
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
      await cancelUnlessEnded(crawls, crawlId);
      const { status, counts, outcomes } = await crawls.get(crawlId);
      return reply([JSON.stringify({ crawlId, status, counts, outcomes })]);
    },
  );
}
