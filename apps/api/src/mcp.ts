import type { McpHandler } from '@gleaner/mcp/http';
import * as z from 'zod';
import type { Api } from './api.ts';

/** The transport reads no others. */
const HEADERS = ['accept', 'content-type', 'mcp-protocol-version'];

export function addMcpRoute(api: Api): void {
  let handler: Promise<McpHandler> | undefined;
  api.route({
    method: 'POST',
    path: '/mcp',
    tag: 'MCP',
    summary: 'Serve the Model Context Protocol over Streamable HTTP',
    description: 'The body is a JSON-RPC message. There are no sessions and no streams, so GET and DELETE are a 405.',
    headers: { Accept: '`application/json, text/event-stream`, as the protocol asks' },
    body: z.unknown(),
    reply: z.unknown(),
    async handle({ body, request, signal }) {
      handler ??= import('@gleaner/mcp/http').then(({ mcpHandler }) => mcpHandler(api.engine.crawls));
      const headers = new Headers();
      for (const name of HEADERS) if (request.headers[name]) headers.set(name, String(request.headers[name]));
      return (await handler)(headers, body ?? null, signal);
    },
  });
}
