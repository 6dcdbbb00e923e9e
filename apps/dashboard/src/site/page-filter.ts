import { type Crawl, hasWords } from '@gleaner/schema';
import { CHANGES, heldCount, outcomesOf } from '../crawls/summary.tsx';
import type { TreePage } from './site-tree.ts';

export type Facet = 'outcome' | 'change';

const NOT_OK = 'not-ok';
const HELD = 'held';

export interface Kind {
  name: string;
  label: string;
  pages: number;
}

/** What the pages can be narrowed to. */
export function kindsOf(crawl: Crawl, facet: Facet): Kind[] {
  const kind = (name: string, pages: number, label = name): Kind => ({ name, label, pages });
  if (facet === 'change') {
    const held = crawl.held ? [kind(HELD, heldCount(crawl))] : [];
    return [...CHANGES.map((name) => kind(name, crawl.changes[name] ?? 0)), ...held];
  }
  const notOk = kind(NOT_OK, crawl.counts.done - (crawl.outcomes.ok ?? 0), 'Not ok');
  return [notOk, ...outcomesOf(crawl).map(([name, pages]) => kind(name, pages))];
}

export function pageFilter(facet: Facet, kind: string, text: string): (page: TreePage) => boolean {
  const fits = hasWords(text);
  return (page) => isOfKind(page, facet, kind) && fits({ url: page.url, title: page.title ?? null });
}

function isOfKind({ outcome, change, held }: TreePage, facet: Facet, kind: string): boolean {
  if (facet === 'outcome') return kind === NOT_OK ? outcome !== 'ok' : kind === '' || outcome === kind;
  if (held) return kind === '' || kind === HELD;
  return kind === '' ? change !== undefined && change !== 'unchanged' : change === kind;
}
