import type { IncomingHttpHeaders } from 'node:http';
import type { Logger } from '@gleaner/engine';
import type { Settings } from '@gleaner/schema';
import type { Visit } from '../visit/visit.ts';

/** A page that has been fetched under the host's limits, for a browser to run. */
export interface Fetched {
  url: URL;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

export interface Renderer {
  /** The page's HTML once its scripts have run, or the URL that they sent the browser on to. */
  render(visit: Visit, page: Fetched): Promise<{ html: string } | { redirectsTo: string }>;
  close(): Promise<void>;
}

/** A renderer, which starts no browser until it is used; or a sentence that says how to get one. */
export function findRenderer(_settings: Settings, _log: Logger): Renderer | string {
  return 'No browser is available.';
}
