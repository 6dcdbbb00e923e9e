import type { FastifyRequest } from 'fastify';

/** How the reader of the reference reaches this server. */
export interface Access {
  origin: string;
  needsKey: boolean;
}

/** It goes into a command, so it may hold nothing that a shell acts on. */
const HOST = /^([\w.-]+|\[[\da-f:.]+])(:\d+)?$/i;

export function originOf({ headers, socket }: FastifyRequest): string {
  const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  const host = [headers['x-forwarded-host'], headers.host].find((name) => typeof name === 'string' && HOST.test(name));
  return `${scheme}://${String(host ?? `localhost:${socket.localPort}`)}`;
}

/** Commands that work as they stand, by what they do. A key is never shown: the shell fills it in. */
export function examplesFor({ origin, needsKey }: Access): Record<string, string> {
  const key = needsKey ? ' -H "Authorization: Bearer $GLEANER_API_KEY"' : '';
  const curl = (path: string): string => `curl '${origin}/api/v1/${path}'${key}`;
  return {
    'Start a crawl': `${curl('crawls')} \\\n  -H 'Content-Type: application/json' -d '{"urls": ["https://docs.example.com/"]}'`,
    'List the newest crawls': curl('crawls?limit=5'),
  };
}
