import type { Api } from '../api.ts';
import { HttpError } from '../http/problem.ts';

export const OLDER_VERSIONS = ['/v0', '/v1'];

const ADVICE =
  "Gleaner answers Firecrawl's v2 API only. Send the call to /v2, or upgrade the client (firecrawl-js or firecrawl-py " +
  '4 or later) and use its Firecrawl class. In v2, maxDepth is maxDiscoveryDepth, allowBackwardLinks is ' +
  'crawlEntireDomain, ignoreSitemap and sitemapOnly are sitemap: "skip" and "only", and a map\'s links are objects.';

/** The status is 400 because those clients show the reply's `error` only for a few, and 404 and 410 are not among them. */
export function refuseOlderVersions({ app }: Api): void {
  for (const version of OLDER_VERSIONS) {
    app.route({
      method: ['GET', 'POST', 'DELETE'],
      url: `${version}/*`,
      handler() {
        throw new HttpError(400, ADVICE, { code: 'UNSUPPORTED_VERSION' });
      },
    });
  }
}
