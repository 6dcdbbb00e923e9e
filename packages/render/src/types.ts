import type { IncomingHttpHeaders } from 'node:http';
import type { Refusal } from '@gleaner/retry';
import type { Protocol } from 'devtools-protocol';

/** A page that has been fetched under the host's limits, for a browser to run. */
export interface Fetched {
  url: URL;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  /** The `Set-Cookie` lines of the redirects that led to it. */
  earlierCookies: string[];
}

/** A request of the browser's. Header names are in lower case. */
export interface Ask {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body: Buffer | undefined;
  /** Chromium's name for what it is wanted as, such as Script or XHR. */
  type: string;
}

/** A whole response, decoded. */
export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** A request that is under way. */
export interface Entry {
  url: URL;
  isPoll: boolean;
  /** It waits for its turn at the host. */
  isHeld: boolean;
}

/** A page's only way out of the browser. */
export interface Network {
  /** Follows no redirect. Throws a `FetchError`, or `Refused` for a frame that robots.txt forbids. */
  fetch(ask: Ask, entry: Entry): Promise<Reply>;
  /** Whether the request may change something on the site, and so must not be sent. */
  acts(ask: Ask): boolean;
  /** Whether going there only loads the page again. */
  isSamePage(url: URL): boolean;
}

export interface RenderJob {
  /** Pages of one crawl and origin may follow each other in a tab. */
  crawlId: string;
  page: Fetched;
  userAgent: string;
  screenshot: boolean;
  /** A script that runs before those of each page. Jobs with the same `crawlId` have the same. */
  prelude?: string | undefined;
  /** Is given the tab's cookies once the page has been read. */
  onCookies?: ((cookies: Protocol.Network.Cookie[]) => void) | undefined;
  limits: { timeoutMs: number; renderWaitMs: number; maxBytes: number };
  /** The signal that it is given aborts when the page is done. */
  connect(signal: AbortSignal): Network;
  signal: AbortSignal;
}

/** All that a page has shown. */
export interface Shown {
  html: string;
  /** A script or data request that failed, which explains the page if it turns out to be empty. */
  trouble?: Refusal | undefined;
  /** The requests that were not sent, since they would act. */
  actions: string[];
  /** Pages that it leads to, though its HTML does not link to them. */
  links: string[];
  /** The parameters by which its hash routes name a heading, as in `#/guide?id=setup`. */
  anchorParameters: string[];
  /** A sentence on the bound that ended the reading while the page had more to show. */
  cutShort?: string | undefined;
  /** A PNG image. */
  screenshot?: Buffer | undefined;
}

export interface NoBrowser {
  /** A sentence on why the browser does not start. */
  noBrowser: string;
}

export type Rendered = Shown | { redirectsTo: string } | NoBrowser;
