import { hash } from 'node:crypto';
import { routeIn } from './routes.ts';

/** Parameters that only analytics read. Names that some sites route on, such as `ref` and `source`, are left alone. */
const TRACKING =
  /(?:^|[?&])(?:utm_[^=&]*|gclid|gclsrc|gad_source|gbraid|wbraid|dclid|srsltid|_ga|_gl|fbclid|igshid|msclkid|twclid|ttclid|yclid|li_fat_id|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|__hstc|__hssc|__hsfp)(?:[=&]|$)/i;

function withoutTracking(search: string): string {
  if (!TRACKING.test(search)) return search;
  const kept = search
    .slice(1)
    .split('&')
    .filter((parameter) => TRACKING.exec(parameter)?.index !== 0)
    .join('&');
  return kept && `?${kept}`;
}

/**
 * 96 bits, as 16 base64url characters, that are equal for URLs of the same page. User info, anchors, default ports
 * and tracking parameters do not count; a hash route, letter case, a trailing slash and the order of parameters do.
 */
export function pageId(url: URL, ignoreQuery: boolean): string {
  const query = ignoreQuery ? '' : withoutTracking(url.search);
  const route = url.hash && routeIn(ignoreQuery ? url.hash.split('?', 1)[0]! : url.hash);
  return hash('sha256', `${url.protocol}//${url.host}${url.pathname}${query}${route}`, 'base64url').slice(0, 16);
}
