import { type CrawlService, GleanerError } from '@gleaner/schema';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { serversOf } from './server.ts';

/** Answers one POST, whose body has been parsed. The tools give up when `signal` aborts. */
export type McpHandler = (headers: Headers, body: unknown, signal: AbortSignal) => Promise<Response>;

/** Streamable HTTP without sessions, so that any API process can answer any request. It reads no folder. */
export function mcpHandler(crawls: CrawlService): McpHandler {
  const newServer = serversOf({ crawls: async () => crawls, folder: () => undefined, opened: [] });
  return async (headers, parsedBody, signal) => {
    const server = newServer();
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    const request = new Request('http://localhost/mcp', { method: 'POST', headers });
    try {
      return await new Promise<Response>((resolve, reject) => {
        const giveUp = (): void => reject(new GleanerError('unavailable', 'The server is stopping'));
        if (signal.aborted) return giveUp();
        signal.addEventListener('abort', giveUp);
        transport.handleRequest(request, { parsedBody }).then(resolve, reject);
      });
    } finally {
      await server.close();
    }
  };
}
