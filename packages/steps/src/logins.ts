import { crawlRequestSchema } from '@gleaner/schema';
import { parseStartUrl, withoutLogin } from '@gleaner/urls';
import { isRecord } from './exact-json.ts';

// A step's request is archived with its crawl, so that the reply can be made again. Its logins must stay out of that.

const LOGIN_IN_TEXT = /(https?:\/\/)[^/?#\\\s]*@/gi;

export const stepLoginSchema = crawlRequestSchema.shape.login.meta({
  title: 'Login',
  description: "Logs in by the site's form first. It is never stored with the request",
});

/** Takes `login` out of a valid request, in place. */
export function dropFormLogin(request: unknown): void {
  for (const holder of [request, isRecord(request) && request['settings']])
    if (isRecord(holder)) delete holder['login'];
}

/** The URL without its login, as valid or invalid as it was. */
function harmless(typed: string): string {
  const parsed = parseStartUrl(typed);
  if ('error' in parsed) {
    const shown = withoutLogin(typed);
    return 'error' in parseStartUrl(shown) ? shown : `<login removed> ${shown}`;
  }
  const { url } = parsed;
  return url.username || url.password ? Object.assign(url, { username: '', password: '' }).href : typed;
}

/** A copy of a JSON value in which no URL has a login. `startUrls` are found however they were typed. */
export function withoutLogins<Value>(value: Value, startUrls: readonly string[]): Value {
  const typed = new Set(startUrls);
  const copy = (item: unknown): unknown => {
    if (typeof item === 'string' && item.includes('@'))
      return typed.has(item) ? harmless(item) : item.replace(LOGIN_IN_TEXT, '$1');
    if (Array.isArray(item)) return item.map(copy);
    if (!isRecord(item)) return item;
    return Object.fromEntries(Object.entries(item).map(([key, member]) => [key, copy(member)]));
  };
  return copy(value) as Value;
}
