import { GleanerClient, Transport } from '@gleaner/client';

/**
 * The server that sent the page, under whatever path a proxy gives it. No key is held here: the browser asked for one
 * when it loaded the page, and adds it to each request. Views poll, so the client need not try again by itself.
 */
const options = { url: location.origin + location.pathname, retryMs: 0 };

export const client = new GleanerClient(options);

/** For the routes that the client has no method for. */
export const transport = new Transport(options);

/** The link to a path of the API. */
export const serverLink = (path: string): string => transport.server + path;
