import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo, type Query } from '../app/address.ts';
import { changeCount, isLive, nameOf } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useAction } from '../server/use-action.ts';
import { useLoad } from '../server/use-load.ts';
import { Explorer } from '../site/explorer.tsx';
import { SiteReader } from '../site/site-reader.ts';
import { Tabs } from '../ui/controls.tsx';
import { count } from '../ui/format.ts';
import { Heading } from '../ui/heading.tsx';
import { Json } from '../ui/long-text.tsx';
import { Badge, Time } from '../ui/marks.tsx';
import { Awaited, Empty, Failure } from '../ui/states.tsx';
import { CrawlActions, runAgainLink } from './actions.tsx';
import { Overview } from './overview.tsx';
import { Warnings } from './warnings.tsx';

interface Props {
  id: string;
  tab: string | undefined;
  query: Query;
}

export function CrawlView({ id, tab = 'overview', query }: Props): VNode {
  // An ended crawl is still watched, since anyone may retry or delete it.
  const loaded = useLoad(
    () => client.get(id),
    [id],
    (crawl) => (isLive(crawl) ? 500 : 5000),
  );
  const action = useAction(loaded.reload);
  const [site] = useState(() => new SiteReader(id));
  const tabs = (crawl: Crawl): [name: string, label: string, note?: string | undefined][] => [
    ['overview', 'Overview'],
    ['pages', 'Pages', count(crawl.counts.done)],
    ['changes', 'Changes', crawl.options.baseline ? count(changeCount(crawl)) : undefined],
    ['request', 'Request'],
  ];

  return (
    <Awaited of={loaded}>
      {(crawl) => (
        <>
          <Heading title={nameOf(crawl)} badge={<Badge word={crawl.status} />} detail={<Origin crawl={crawl} />}>
            <CrawlActions crawl={crawl} action={action} />
          </Heading>
          <Failure error={action.error} />
          <Warnings crawl={crawl} action={action} />
          <Tabs
            label="Crawl"
            tabs={tabs(crawl).map(([name, label, note]) => ({
              label,
              note,
              link: linkTo(['crawls', id, name]),
              current: name === tab,
            }))}
          />
          {tab === 'request' ? (
            <Request crawl={crawl} />
          ) : tab === 'changes' && !crawl.options.baseline ? (
            <NoBaseline crawl={crawl} />
          ) : tab === 'pages' || tab === 'changes' ? (
            <Explorer key={tab} crawl={crawl} site={site} tab={tab} query={query} />
          ) : (
            <Overview crawl={crawl} />
          )}
        </>
      )}
    </Awaited>
  );
}

function Origin({ crawl: { id, createdAt, options } }: { crawl: Crawl }): VNode {
  return (
    <>
      <code>{id}</code> · started <Time at={createdAt} />
      {options.baseline && (
        <>
          {' · compared with '}
          <a href={linkTo(['crawls', options.baseline])}>an earlier run</a>
        </>
      )}
    </>
  );
}

function Request({ crawl: { urls, urlCount, options } }: { crawl: Crawl }): VNode {
  return (
    <section class="card padded">
      <p class="muted">
        The request with its defaults. Headers, cookies, logins, the proxy and the webhook are never shown.
        {urlCount > urls.length && ` These are the first ${urls.length} of ${count(urlCount)} start URLs.`}
      </p>
      <Json value={{ urls, ...options }} />
    </section>
  );
}

function NoBaseline({ crawl }: { crawl: Crawl }): VNode {
  return (
    <Empty title="Nothing to compare with">
      <p>Run this crawl again once it has ended, and the new run shows what was added, changed or removed since.</p>
      {!isLive(crawl) && (
        <a class="button" href={runAgainLink(crawl)}>
          Run again and compare
        </a>
      )}
    </Empty>
  );
}
