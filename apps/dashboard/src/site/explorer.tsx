import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { amend, linkTo, type Query } from '../app/address.ts';
import { isLive, pageLink } from '../crawls/summary.tsx';
import { splitAtPlace } from '../reader/places.ts';
import { Reader } from '../reader/reader.tsx';
import { useLoad } from '../server/use-load.ts';
import { FilterBox } from '../ui/controls.tsx';
import { count, plural } from '../ui/format.ts';
import { Awaited, Empty, Loading } from '../ui/states.tsx';
import { kindsOf, pageFilter } from './page-filter.ts';
import { MAX_PAGES, type Reading, SiteReader } from './site-reader.ts';
import { TreeView } from './tree-view.tsx';

/** The server is asked for titles once the typing has stopped for this long. */
const TYPING_MS = 250;

interface Props {
  crawl: Crawl;
  tab: 'pages' | 'changes';
  query: Query;
}

/** The tree beside the page that is chosen in it: of all pages by outcome, or of the changed ones by change. */
export function Explorer({ crawl, tab, query }: Props): VNode {
  const site = SiteReader.of(crawl.id);
  const { tree } = site;
  const facet = tab === 'pages' ? 'outcome' : 'change';
  const { [facet]: kind = '', url } = query;
  const text = query['q']?.trim() ?? '';
  const link = (change: Query): string => linkTo(['crawls', crawl.id, tab], { ...query, ...change });

  const again = ({ hasMore }: Reading): number => (hasMore ? 0 : 1000);
  const reading = useLoad((signal) => site.read(signal), [], again);
  const titles = useTitles(site, text, again);
  const version = reading.value?.version;
  const filtered = useMemo(
    () => ({ matches: tree.filter(pageFilter(facet, kind, text)) }),
    [version, titles?.version, kind, text],
  );

  const kinds = kindsOf(crawl, facet, tree.duplicates);
  const loading = reading.value?.hasMore ?? true;
  const searching = text !== '' && (titles?.hasMore ?? true);
  // A new function has the page's links drawn again, so it waits until the tree has caught up.
  const linkInside = useCallback(
    (target: string) => {
      const [page, at] = splitAtPlace(target);
      const found = tree.resolve(page);
      return found && pageLink(crawl.id, found, at);
    },
    [loading || version],
  );
  const filter = `${tab} ${kind} ${text}`;
  return (
    <div class={url ? 'card explorer reading' : 'card explorer'} ref={useTurns(url)}>
      <section class="side" aria-label="Site">
        <div class="filters">
          <FilterBox label="Filter by URL or title" value={query['q']} onChange={(q) => amend(link({ q }))} />
          <select
            aria-label={`Filter by ${facet}`}
            value={kind}
            onChange={({ currentTarget: { value } }) => amend(link({ [facet]: value }))}
          >
            <option value="">All {facet}s</option>
            {kinds.map(({ name, label, pages }) => (
              <option key={name} value={name}>
                {label} ({count(pages)})
              </option>
            ))}
            {kind && !kinds.some(({ name }) => name === kind) && <option value={kind}>{kind} (0)</option>}
          </select>
        </div>
        <Awaited of={reading}>
          {() =>
            filtered.matches > 0 ? (
              <TreeView
                key={filter}
                tree={tree}
                version={filtered}
                place={site.placeUnder(filter)}
                facet={facet}
                allOpen={tab === 'changes' || kind !== '' || text !== ''}
                showsTitles={text !== ''}
                selected={url}
                linkOf={(chosen) => link({ url: chosen, at: undefined })}
              />
            ) : loading || searching ? (
              <Loading />
            ) : (
              <Empty title={kind || text ? 'No page matches' : `No ${tab}${isLive(crawl) ? ' yet' : ''}`} />
            )
          }
        </Awaited>
        <p class="tally muted" role="status">
          {plural(filtered.matches, 'page')}
          {loading && ` · loaded ${count(tree.size)} of ${count(crawl.counts.done)}`}
          {searching && ' · looking through the titles'}
          {tree.size >= MAX_PAGES && ` of the first ${count(MAX_PAGES)}; an export has them all`}
        </p>
      </section>
      {url ? (
        <Reader
          key={url}
          crawl={crawl}
          url={url}
          at={query['at']}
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

function useTitles(site: SiteReader, text: string, again: (reading: Reading) => number): Reading | undefined {
  const typed = useRef('');
  const load = async (signal: AbortSignal): Promise<Reading | null> => {
    if (text === '') return null;
    if (typed.current !== text) await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    signal.throwIfAborted();
    typed.current = text;
    return site.findTitles(text, signal);
  };
  return useLoad(load, [text], (reading) => (reading ? again(reading) : undefined)).value ?? undefined;
}

/**
 * The focus follows what is shown. It goes to a page that was opened from a link, or that has taken the tree's place
 * on a phone, and it returns to the tree when the page is closed.
 */
function useTurns(url: string | undefined): (element: HTMLElement | null) => void {
  // A page that the dashboard is loaded with takes no focus.
  const first = navigator.userActivation.hasBeenActive ? undefined : url;
  const kept = useRef({ element: null as HTMLElement | null, url: first, top: scrollY }).current;
  // By the time of the effect, the tree is gone and the page has another height.
  if (url && !kept.url) kept.top = scrollY;
  useLayoutEffect(() => {
    if (kept.url === url) return;
    kept.url = url;
    const [tree, reader] = ['.tree', '.reader'].map((name) => kept.element!.querySelector<HTMLElement>(name));
    if (!reader) {
      tree?.focus({ preventScroll: true });
      return scrollTo(0, kept.top);
    }
    if (tree?.offsetParent && document.activeElement === tree) return;
    reader.focus({ preventScroll: true });
    if (!tree?.offsetParent) reader.scrollIntoView({ block: 'start' });
  }, [url]);
  return (element) => void (kept.element = element ?? kept.element);
}
