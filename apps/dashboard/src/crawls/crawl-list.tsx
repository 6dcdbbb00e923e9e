import type { Crawl, CrawlStatus } from '@gleaner/schema';
import type { VNode } from 'preact';
import { amend, linkTo, type Query } from '../app/address.ts';
import { client } from '../server/client.ts';
import { useList } from '../server/use-list.ts';
import { QuickStart } from '../start/quick-start.tsx';
import { FilterBox } from '../ui/controls.tsx';
import { count, duration, plural } from '../ui/format.ts';
import { Heading } from '../ui/heading.tsx';
import { Time } from '../ui/marks.tsx';
import { Awaited, Empty, ShowMore } from '../ui/states.tsx';
import { changesInWords, failedCount, nameOf, ProgressBar, siteOf, StatusBadge, workingMs } from './summary.tsx';

const STATUSES: CrawlStatus[] = ['queued', 'running', 'paused', 'completed', 'cancelled', 'failed'];

export function CrawlList({ query }: { query: Query }): VNode {
  const [name, host, tag, status] = ['name', 'host', 'tag', 'status'].map(
    (key) => query[key]?.replace(/[\s,]+$/, '') || undefined,
  );
  const filter = { name: name && `*${name.trim()}*`, host, tag, status: status as CrawlStatus | undefined };
  const isFiltered = Object.values(filter).some(Boolean);
  const crawls = useList(
    (paging) => client.list({ ...filter, ...paging }),
    (reply) => reply.crawls,
    isFiltered ? 10_000 : 2000,
    [filter],
  );
  return (
    <>
      <Heading title="Crawls" />
      <QuickStart />
      {(isFiltered || crawls.value?.length !== 0) && <Filters query={query} />}
      <Awaited of={crawls}>
        {(all) =>
          all.length > 0 ? (
            <CrawlRows crawls={all} />
          ) : isFiltered ? (
            <Empty title="No crawl matches">
              <a href={linkTo(['crawls'])}>Show all crawls</a>
            </Empty>
          ) : (
            <Empty title="No crawls yet">
              <p>Enter a site's address above. Gleaner follows its links and turns each page into Markdown.</p>
            </Empty>
          )
        }
      </Awaited>
      <ShowMore of={crawls} />
    </>
  );
}

function Filters({ query }: { query: Query }): VNode {
  const set = (key: string, text: string): void => amend(linkTo(['crawls'], { ...query, [key]: text }));
  return (
    <div class="list-filters" role="search" aria-label="Crawls">
      {['name', 'host', 'tag'].map((key) => (
        <FilterBox label={`Filter by ${key}`} value={query[key]} onChange={(text) => set(key, text)} />
      ))}
      <select
        aria-label="Filter by status"
        value={query['status'] ?? ''}
        onChange={({ currentTarget }) => set('status', currentTarget.value)}
      >
        <option value="">Any status</option>
        {STATUSES.map((status) => (
          <option value={status}>{status}</option>
        ))}
      </select>
    </div>
  );
}

export function CrawlRows({ crawls }: { crawls: Crawl[] }): VNode {
  return (
    <ul class="card rows">
      {crawls.map((crawl) => (
        <li key={crawl.id}>
          <CrawlRow crawl={crawl} />
        </li>
      ))}
    </ul>
  );
}

function CrawlRow({ crawl }: { crawl: Crawl }): VNode {
  const { id, name, tags, counts, outcomes, options, createdAt } = crawl;
  const failed = failedCount(crawl);
  return (
    <a class="row" href={linkTo(['crawls', id])}>
      <span class="name">
        <strong>{nameOf(crawl)}</strong>
        <span class="muted">
          <Time at={createdAt} /> · {duration(workingMs(crawl))}
          {options.content === 'none' && ' · URLs only'}
          {options.baseline && ` · ${changesInWords(crawl)}`}
          {name && ` · ${siteOf(crawl)}`}
        </span>
        {tags.length > 0 && (
          <span class="tags">
            {tags.map((tag) => (
              <span class="pill">{tag}</span>
            ))}
          </span>
        )}
      </span>
      <span class="progress">
        <ProgressBar crawl={crawl} />
        <span class="muted">
          {count(outcomes.ok ?? 0)} of {plural(counts.total, 'page')} read
          {failed > 0 && <span class="bad-text"> · {count(failed)} failed</span>}
        </span>
      </span>
      <StatusBadge crawl={crawl} />
    </a>
  );
}
