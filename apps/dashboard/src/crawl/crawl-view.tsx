import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo, type Query } from '../app/address.ts';
import { useTitle } from '../app/title.ts';
import { changeCount, comparedCount, heldCount, isLive, nameOf, siteOf, StatusBadge } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useAction } from '../server/use-action.ts';
import { useLoad } from '../server/use-load.ts';
import { Explorer } from '../site/explorer.tsx';
import { LeftOutView } from '../steering/left-out-view.tsx';
import { Tabs } from '../ui/controls.tsx';
import { count } from '../ui/format.ts';
import { Heading } from '../ui/heading.tsx';
import { Json } from '../ui/long-text.tsx';
import { Time } from '../ui/marks.tsx';
import { Awaited, Failure } from '../ui/states.tsx';
import { CrawlActions } from './actions.tsx';
import { ChangesView } from './changes-view.tsx';
import { Overview } from './overview.tsx';
import { SearchView } from './search-view.tsx';
import { Warnings } from './warnings.tsx';

interface Props {
  id: string;
  tab: string | undefined;
  query: Query;
}

const TABS: Record<string, string> = {
  overview: 'Overview',
  pages: 'Pages',
  search: 'Search',
  'left-out': 'Left out',
  changes: 'Changes',
  request: 'Request',
};

export function CrawlView({ id, tab = 'overview', query }: Props): VNode {
  // An ended crawl is still watched, since anyone may retry or delete it.
  const loaded = useLoad(
    () => client.get(id),
    [id],
    (crawl) => (isLive(crawl) ? 500 : 5000),
  );
  const action = useAction(loaded.reload);
  useTitle('tab', tab === 'overview' ? undefined : TABS[tab]);
  return (
    <Awaited of={loaded}>
      {(crawl) => (
        <>
          <Heading title={nameOf(crawl)} badge={<StatusBadge crawl={crawl} />} detail={<Origin crawl={crawl} />}>
            <CrawlActions crawl={crawl} action={action} />
          </Heading>
          <Failure error={action.error} />
          <Warnings crawl={crawl} action={action} />
          <Tabs
            label="Crawl"
            tabs={Object.entries(TABS).map(([name, label]) => ({
              label,
              note: noteOf(crawl, name),
              link: linkTo(['crawls', id, name]),
              current: name === tab,
            }))}
          />
          <Tab key={tab} crawl={crawl} tab={tab} query={query} />
        </>
      )}
    </Awaited>
  );
}

function noteOf(crawl: Crawl, tab: string): string | undefined {
  if (tab === 'pages') return count(crawl.counts.done);
  if (tab !== 'changes' || !crawl.options.baseline || comparedCount(crawl) === 0) return undefined;
  return count(changeCount(crawl) + heldCount(crawl));
}

function Tab({ crawl, tab, query }: { crawl: Crawl; tab: string; query: Query }): VNode {
  switch (tab) {
    case 'pages':
      return <Explorer crawl={crawl} tab={tab} query={query} />;
    case 'search':
      return <SearchView crawl={crawl} words={query['q']} />;
    case 'left-out':
      return <LeftOutView crawl={crawl} url={query['url']} />;
    case 'changes':
      return <ChangesView crawl={crawl} query={query} />;
    case 'request':
      return <Request crawl={crawl} />;
    default:
      return <Overview crawl={crawl} />;
  }
}

function Origin({ crawl }: { crawl: Crawl }): VNode {
  const { id, name, tags, schedule, createdAt, options } = crawl;
  return (
    <>
      {name && `${siteOf(crawl)} · `}
      <code>{id}</code> · started <Time at={createdAt} />
      {schedule && (
        <>
          {' by '}
          <a href={linkTo(['schedules', schedule])}>a schedule</a>
        </>
      )}
      {options.from && (
        <>
          {' · read from '}
          <a href={linkTo(['crawls', options.from])}>kept responses</a>
        </>
      )}
      {options.baseline && (
        <>
          {' · compared with '}
          <a href={linkTo(['crawls', options.baseline])}>an earlier run</a>
        </>
      )}
      {tags.length > 0 && (
        <span class="tags">
          {tags.map((tag) => (
            <a class="pill" href={linkTo(['crawls'], { tag })}>
              {tag}
            </a>
          ))}
        </span>
      )}
    </>
  );
}

function Request({ crawl: { urls, urlCount, options, plugins } }: { crawl: Crawl }): VNode {
  return (
    <section class="card padded">
      <p class="muted">
        The request with its defaults. Headers, cookies, logins, the proxy and the webhook are never shown.
        {urlCount > urls.length && ` These are the first ${urls.length} of ${count(urlCount)} start URLs.`}
        {plugins.length > 0 && ` Its plug-ins are ${plugins.join(', ')}.`}
      </p>
      <Json value={{ urls, ...options }} />
    </section>
  );
}
