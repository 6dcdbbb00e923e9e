import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { amend, go, linkTo, type Query, readable } from '../app/address.ts';
import { CHANGES, isLive, outcomesOf } from '../crawls/summary.tsx';
import { Reader } from '../reader/reader.tsx';
import { useLoad } from '../server/use-load.ts';
import { count, plural } from '../ui/format.ts';
import { Awaited, Empty, Loading } from '../ui/states.tsx';
import { MAX_PAGES, type SiteReader } from './site-reader.ts';
import type { TreePage } from './site-tree.ts';
import { TreeView } from './tree-view.tsx';

interface Props {
  crawl: Crawl;
  site: SiteReader;
  tab: 'pages' | 'changes';
  query: Query;
}

/** The tree beside the page that is chosen in it: of all pages by outcome, or of the changed ones by change. */
export function Explorer({ crawl, site, tab, query }: Props): VNode {
  const { tree } = site;
  const facet = tab === 'pages' ? 'outcome' : 'change';
  const { [facet]: kind = '', url } = query;
  const link = (change: Query): string => linkTo(['crawls', crawl.id, tab], { ...query, ...change });

  // The address follows the box a moment later, and must not undo what was typed meanwhile.
  const search = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(query['q'] ?? '');
  useEffect(() => {
    if (document.activeElement !== search.current) setText(query['q'] ?? '');
  }, [query['q']]);

  const reading = useLoad(
    (signal) => site.read(signal),
    [],
    ({ hasMore }) => (hasMore ? 0 : 1000),
  );
  const version = reading.value?.version;
  const filtered = useMemo(() => ({ matches: tree.filter(pageFilter(facet, kind, text)) }), [version, kind, text]);

  const kinds = tab === 'pages' ? outcomesOf(crawl) : CHANGES.map((name) => [name, crawl.changes[name] ?? 0] as const);
  const loading = reading.value?.hasMore ?? true;
  // A new function has the page's links drawn again, so it waits until the tree has caught up.
  const linkInside = useCallback(
    (target: string) => tree.find(target) && linkTo(['crawls', crawl.id, 'pages'], { url: target }),
    [loading || version],
  );
  return (
    <div class={url ? 'card explorer reading' : 'card explorer'}>
      <section class="side" aria-label="Site">
        <div class="filters">
          <input
            ref={search}
            type="search"
            aria-label="Filter by URL"
            placeholder="Filter by URL"
            value={text}
            onInput={({ currentTarget: { value } }) => {
              setText(value);
              amend(link({ q: value }));
            }}
          />
          <select
            aria-label={`Filter by ${facet}`}
            value={kind}
            onChange={({ currentTarget: { value } }) => amend(link({ [facet]: value }))}
          >
            <option value="">All {facet}s</option>
            {kinds.map(([name, pages]) => (
              <option key={name} value={name}>
                {name} ({count(pages)})
              </option>
            ))}
            {kind && !kinds.some(([name]) => name === kind) && <option value={kind}>{kind} (0)</option>}
          </select>
        </div>
        <Awaited of={reading}>
          {() =>
            filtered.matches > 0 ? (
              <TreeView
                key={`${kind} ${text}`}
                tree={tree}
                version={filtered}
                facet={facet}
                allOpen={tab === 'changes' || kind !== '' || text.trim() !== ''}
                selected={url}
                onSelect={(chosen) => go(link({ url: chosen }))}
              />
            ) : loading ? (
              <Loading />
            ) : (
              <Empty title={kind || text ? 'No page matches' : `No ${tab}${isLive(crawl) ? ' yet' : ''}`} />
            )
          }
        </Awaited>
        <p class="tally muted" role="status">
          {plural(filtered.matches, 'page')}
          {loading && ` · loaded ${count(tree.size)} of ${count(crawl.counts.done)}`}
          {tree.size >= MAX_PAGES && ` of the first ${count(MAX_PAGES)}; an export has them all`}
        </p>
      </section>
      {url ? (
        <Reader
          key={url}
          crawl={crawl}
          url={url}
          listed={tree.find(url)?.page}
          view={query['view'] ?? (tab === 'changes' ? 'diff' : 'rendered')}
          link={link}
          linkInside={linkInside}
        />
      ) : (
        <Empty title="Choose a page">
          <p>
            In the tree, the arrow keys move and <kbd>Enter</kbd> opens a page.
          </p>
        </Empty>
      )}
    </div>
  );
}

/** Every word must occur in the URL, as it is sent or as it reads. */
function pageFilter(facet: 'outcome' | 'change', kind: string, text: string): (page: TreePage) => boolean {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  return (page) => {
    if (kind ? page[facet] !== kind : page[facet] === undefined || page[facet] === 'unchanged') return false;
    if (words.length === 0) return true;
    const url = (page.url.includes('%') ? `${page.url} ${readable(page.url)}` : page.url).toLowerCase();
    return words.every((word) => url.includes(word));
  };
}
