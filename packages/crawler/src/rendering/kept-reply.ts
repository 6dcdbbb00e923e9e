import type { IncomingHttpHeaders } from 'node:http';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Response } from '../sender.ts';

/** A larger page is fetched again, rather than wait in Redis. */
const MAX_KEPT_BYTES = 512 * 1024;

/** A reply that goes with its page to a worker that has a browser, so that the site is not asked twice. */
export interface KeptReply {
  status: number;
  headers: IncomingHttpHeaders;
  robotsLines: string[] | undefined;
  /** Compressed, in base64. */
  body: string;
}

export function keepReply(response: Response, bytes: Buffer): KeptReply | undefined {
  const packed = gzipSync(bytes, { level: 1 });
  if (packed.length > MAX_KEPT_BYTES) return undefined;
  const { status, headers } = response;
  return { status, headers, robotsLines: response.headerLines('x-robots-tag'), body: packed.toString('base64') };
}

export function responseOf({ status, headers, robotsLines, body }: KeptReply): Response {
  const bytes = gunzipSync(Buffer.from(body, 'base64'));
  return {
    status,
    headers,
    headerLines: (name) => (name === 'x-robots-tag' ? robotsLines : undefined),
    head: async () => bytes,
    bytes: async () => bytes,
    async *stream() {
      yield bytes;
    },
    discard() {},
  };
}
