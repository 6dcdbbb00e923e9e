import type { Tags } from '@gleaner/schema';
import type { Document } from 'domhandler';
import { visit } from '../html/nodes.ts';
import { resolveUrl } from '../html/resolve-url.ts';

/** The prefixes of ogp.me, and Facebook's for products. */
const OPEN_GRAPH = /^(og|article|book|profile|music|video|product|fb):/;

/** Gathers values by name: one as itself, several as a list. */
export function byName<Value>(pairs: [string, Value][]): Record<string, Value | Value[]> {
  const lists = new Map<string, Value[]>();
  for (const [name, value] of pairs) {
    if (!lists.get(name)?.push(value)) lists.set(name, [value]);
  }
  return Object.fromEntries([...lists].map(([name, values]) => [name, values.length === 1 ? values[0]! : values]));
}

/** Every meta tag with content, by its name as written, and the page's icon as `favicon`. */
export function readMetaTags(document: Document, baseUrl: string): Tags {
  const pairs: [string, string][] = [];
  let icon: string | undefined;
  let otherIcon: string | undefined;
  visit(document.children, ({ name, attribs }) => {
    if (name === 'meta' && attribs.content) {
      const keys = attribs.name || attribs.property ? [attribs.name, attribs.property] : [attribs.itemprop];
      for (const key of new Set(keys)) if (key) pairs.push([key, attribs.content]);
    } else if (name === 'link' && attribs.href) {
      if (/(^|\s)icon(\s|$)/i.test(attribs.rel ?? '')) icon ??= attribs.href;
      else if (attribs.rel?.includes('icon')) otherIcon ??= attribs.href;
    }
    return name !== 'template';
  });
  const reference = icon ?? otherIcon;
  const favicon = reference && resolveUrl(reference, baseUrl);
  return { ...byName(pairs), ...(favicon && { favicon }) };
}

/** The standard says `property`, but many pages say `name`. */
export function readOpenGraph(document: Document): Tags {
  const pairs: [string, string][] = [];
  visit(document.children, ({ name, attribs }) => {
    if (name !== 'meta') return name !== 'template';
    const keys = [attribs.property, attribs.name].map((key) => key?.trim().toLowerCase() ?? '');
    const key = keys.find((each) => OPEN_GRAPH.test(each));
    const content = attribs.content?.trim();
    if (key && content) pairs.push([key, content]);
    return false;
  });
  return byName(pairs);
}
