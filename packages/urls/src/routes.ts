// An application may name its pages after `#`. Any other fragment is a place within a page.

/** `#/guide`, `#!/guide` or `#!guide`, up to a second `#`. `#/` and `#!` alone lead to the page itself. */
const ROUTE = /^#(?:!?\/[^#]+|![^#/][^#]*)/;

/** The part of a fragment, with its `#`, that names a page. Empty if it names none. */
export const routeIn = (fragment: string): string => ROUTE.exec(fragment)?.[0] ?? '';

/** A route as a path and a query, such as `/guide?tab=2`. Empty if the URL has none. */
export const routePathOf = ({ hash }: URL): string => routeIn(hash).replace(/^#!?\/?/, '/');

/** A URL or a relative reference without its fragment, unless that is a route. */
export function withoutAnchor(reference: string): string {
  const at = reference.indexOf('#');
  return at < 0 ? reference : reference.slice(0, at) + routeIn(reference.slice(at));
}
