import { unescape } from 'node:querystring';

/** The value of an Authorization header (RFC 7617). */
export function basicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

/** The same, for the login that a URL carries; null if it has none. */
export function authorizationOf({ username, password }: URL): string | null {
  return username || password ? basicAuthorization(unescape(username), unescape(password)) : null;
}

/** Text that failed as a URL, fit to be shown. It may have failed for a `/` in its password, which must go too. */
export function withoutLogin(text: string): string {
  const withScheme = text.replace(/\/\/(?:[^/:]*:.{0,1000}|[^/]*)@/gs, '//');
  return withScheme.replace(/^\s*(?!mailto:)[^\s/:@]+:(?!\/\/)\S{0,1000}@/i, '');
}
