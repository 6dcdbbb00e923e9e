import { unescape } from 'node:querystring';
import type { Source } from '../types.ts';

const ID = /\s(?:id|name)\s*=\s*["']?([/!][^"'\s>]*)/g;

/** A link such as `#/definitions/Pet` is a plain anchor if its page has an element of that id, or no script to route it. */
export function withoutFalseRoutes(links: string[], { url, rendered }: Source, html: () => string): string[] {
  const prefix = `${url.split('#', 1)[0]}#`;
  if (!links.some((link) => link.startsWith(prefix))) return links;
  const isRoute = routeTest(html(), rendered);
  return links.filter((link) => !link.startsWith(prefix) || isRoute(link.slice(prefix.length)));
}

/** Tests a fragment, without its `#`. */
export function routeTest(html: string, isRendered = false): (fragment: string) => boolean {
  // A script may have taken itself out of the page.
  if (!isRendered && !/<script/i.test(html)) return () => false;
  const ids = new Set(Array.from(html.matchAll(ID), ([, id]) => id));
  return (fragment) => !ids.has(fragment) && !ids.has(unescape(fragment));
}
