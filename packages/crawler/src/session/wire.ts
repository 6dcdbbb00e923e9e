import { FetchError } from '@gleaner/fetcher';
import { Postponed } from '@gleaner/retry';
import { shown } from '@gleaner/session/addresses';
import { mergeCookies } from '@gleaner/session/cookie';
import { LoginFailure, type Wire } from '@gleaner/session/login';
import type { CrawlContext } from '../crawl-context.ts';
import { locationOf } from '../location.ts';
import type { Sender } from '../sender.ts';
import { sendAside } from './aside.ts';

const MAX_BYTES = 20 * 1024 * 1024;

/** Sends the requests of a login, or of a check on it. With a `visit` they have the crawl's cookies. */
export function wireOf(sender: Sender, crawl: CrawlContext, visit?: Sender['visit']): Wire {
  return async (call) => {
    const { url } = call;
    const { cookie: given, ...others } = crawl.headersFor(url);
    const cookie = mergeCookies(given, call.headers['cookie']);
    const headers = { ...others, ...call.headers, ...(cookie && { cookie }) };
    try {
      return await sendAside({ ...call, headers }, sender, crawl, { visit }, async (response) => ({
        status: response.status,
        headers: response.headers,
        location: locationOf(response, url),
        body: await response.bytes(MAX_BYTES),
      }));
    } catch (error) {
      if (error instanceof Postponed) throw new LoginFailure(`${url.host} has asked for a pause.`, 'passing');
      if (!(error instanceof FetchError)) throw error;
      throw new LoginFailure(
        `${shown(url)} cannot be had. ${error.message}`,
        error.transient ? 'passing' : 'impossible',
      );
    }
  };
}
