import { type Crawl, hasWords } from '@gleaner/schema';
import { CHANGES, heldCount, outcomesOf } from '../crawls/summary.tsx';
import type { TreePage } from './site-tree.ts';

export type Facet = 'outcome' | 'change';

const NOT_OK = 'not-ok';
const HELD = 'held';
const DUPLICATE = 'duplicate';

export interface Kind {
  name: string;
  label: string;
  pages: number;
}

/** What the pages can be narrowed to. A crawl does not count its duplicates, so the tree does. */
export function kindsOf(crawl: Crawl, facet: Facet, duplicates: number): Kind[] {
  const kind = (name: string, pages: number, label = name): Kind => ({ name, label, pages });
  if (facet === 'change') {
    const held = crawl.held ? [kind(HELD, heldCount(crawl))] : [];
    return [...CHANGES.map((name) => kind(name, crawl.changes[name] ?? 0)), ...held];
  }
  const notOk = kind(NOT_OK, crawl.counts.done - (crawl.outcomes.ok ?? 0), 'Not ok');
  const copies = duplicates > 0 ? [kind(DUPLICATE, duplicates, 'Duplicates')] : [];
  return [notOk, ...copies, ...outcomesOf(crawl).map(([name, pages]) => kind(name, pages))];
}

export function pageFilter(facet: Facet, kind: string, text: string): (page: TreePage) => boolean {
  const fits = hasWords(text);
  return (page) => isOfKind(page, facet, kind) && fits({ url: page.url, title: page.title ?? null });
}

function isOfKind({ outcome, change, held, duplicateOf }: TreePage, facet: Facet, kind: string): boolean {
  if (kind === DUPLICATE) return duplicateOf !== undefined;
  if (facet === 'outcome') return kind === NOT_OK ? outcome !== 'ok' : kind === '' || outcome === kind;
  if (held) return kind === '' || kind === HELD;
  return kind === '' ? change !== undefined && change !== 'unchanged' : change === kind;
}
