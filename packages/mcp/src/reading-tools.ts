import { waitAtMost } from '@gleaner/results';
import { explanationLines } from '@gleaner/results/explaining';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { listInput, readInput, searchInput, statusInput, whyInput } from './inputs.ts';
import { type Library, volumeOf } from './library.ts';
import { showList } from './listing.ts';
import { reply } from './pieces.ts';
import { readOn, readPage, showCrawl, showFolder } from './reading.ts';
import { showHits } from './searching.ts';

const LOOKS_UP = { readOnlyHint: true, openWorldHint: false };

/** The tools that look at what has been crawled. */
export function addReadingTools(server: McpServer, library: Library): void {
  server.registerTool(
    'list',
    {
      description: 'List the crawls and folders that can be searched and read, with the sites that they hold.',
      inputSchema: listInput,
      annotations: LOOKS_UP,
    },
    async (query) => reply(await showList(library, query)),
  );

  server.registerTool(
    'status',
    {
      description: 'See how far a crawl is, and list its pages and failures.',
      inputSchema: statusInput,
      annotations: LOOKS_UP,
    },
    async ({ crawlId, cursor, waitSeconds }, { signal }) => {
      const folder = library.folder(crawlId);
      if (folder) return reply(await showFolder(folder, crawlId, cursor));
      const crawls = await library.crawls();
      return reply(await showCrawl(crawls, await waitAtMost(crawls, crawlId, waitSeconds * 1000, signal), cursor));
    },
  );

  server.registerTool(
    'search',
    {
      description:
        'Find the passages of a crawled site that best fit a question, some words or an identifier. It matches words, not meanings, so try the terms that the site would use.',
      inputSchema: searchInput,
      annotations: LOOKS_UP,
    },
    async ({ query, crawlId, limit }) => reply(await showHits(library, query, crawlId, limit)),
  );

  server.registerTool(
    'why',
    {
      description: 'Say why a URL is or is not in a crawl: the way to it, or the rule that left it out.',
      inputSchema: whyInput,
      annotations: LOOKS_UP,
    },
    async ({ crawlId, url }) => reply([explanationLines(await (await library.crawls()).why(crawlId, url)).join('\n')]),
  );

  server.registerTool(
    'read',
    {
      description: "Get the next piece of the Markdown of a crawl's pages, or of one page.",
      inputSchema: readInput,
      annotations: LOOKS_UP,
    },
    async ({ crawlId, url, cursor, maxChars }) => {
      const volume = await volumeOf(library, crawlId);
      if (url) return reply(await readPage(volume, crawlId, url, cursor, maxChars));
      const status = library.folder(crawlId) ? 'completed' : (await (await library.crawls()).get(crawlId)).status;
      return reply(await readOn(volume, { crawlId, status }, cursor, maxChars));
    },
  );
}
