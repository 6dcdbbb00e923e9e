import { type Anchor, readable } from '@gleaner/schema';
import { withoutAnchor } from '@gleaner/urls/routes';

/** A URL as the page that it names, and the place in that page. */
export function splitAtPlace(url: string): [page: string, at?: string] {
  const page = withoutAnchor(url);
  return page === url ? [url] : [page, readable(url.slice(page.length + 1))];
}

const slugOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Where in the Markdown a fragment leads: to its anchor, or else to the heading whose words it spells. */
export function offsetOf(fragment: string, markdown: string, anchors: Anchor[] = []): number | undefined {
  const anchor = anchors.find((one) => one.fragment === fragment);
  if (anchor) return anchor.at;
  const slug = slugOf(fragment);
  for (const heading of markdown.matchAll(/^#{1,6} (.+)/gm)) if (slugOf(heading[1]!) === slug) return heading.index;
  return undefined;
}
