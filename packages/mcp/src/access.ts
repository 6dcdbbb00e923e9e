import type { CrawlRequestInput, Submitted } from '@gleaner/schema';

/** What the user has started the server with, so that the model never sees it. */
export type Access = Pick<CrawlRequestInput, 'login' | 'cookieFile'>;

/** The request with the login and the cookies that belong to its site, if any do. */
export async function withAccess(request: Submitted, { login, cookieFile }: Access): Promise<Submitted> {
  if (!login && !cookieFile) return request;
  const { holdsCookiesFor, sitesOf } = await import('@gleaner/session/cookie-file');
  const sites = sitesOf(request.urls ?? []);
  const isAtLogin = login && [...sitesOf([login.url])].some((site) => sites.has(site));
  return {
    ...request,
    ...(isAtLogin && !request.login && { login }),
    ...(cookieFile && holdsCookiesFor(cookieFile, sites) && { cookieFile }),
  };
}
