import { parseExact, stringifyExact } from './exact-json.ts';
import { dropFormLogin, withoutLogins } from './logins.ts';
import type { Plan } from './step.ts';

/** The request as it may be stored. It gives the same plan, less the logins. */
export function keptRequest(json: string, { crawl, hideLoginParts }: Plan): string {
  // Every login in a URL ends with this sign.
  if (!json.includes('"login"') && !crawl?.login && !/@|\\u0040/.test(json)) return json;
  const request = parseExact(json);
  dropFormLogin(request);
  hideLoginParts?.(request);
  return stringifyExact(withoutLogins(request, crawl?.urls ?? []));
}
