import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { client } from '../server/client.ts';
import { useList } from '../server/use-list.ts';
import { QuickStart } from '../start/quick-start.tsx';
import { count, duration, plural } from '../ui/format.ts';
import { Heading } from '../ui/heading.tsx';
import { Badge, Time } from '../ui/marks.tsx';
import { Awaited, Empty, ShowMore } from '../ui/states.tsx';
import { changeCount, elapsedMs, failedCount, isLive, nameOf, ProgressBar } from './summary.tsx';

export function CrawlList(): VNode {
  const crawls = useList(
    (paging) => client.list(paging),
    (reply) => reply.crawls,
    2000,
  );
  return (
    <>
      <Heading title="Crawls" />
      <QuickStart />
      <Awaited of={crawls}>
        {(all) =>
          all.length > 0 ? (
            <CrawlRows crawls={all} />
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
  const { id, status, counts, options, createdAt } = crawl;
  const failed = failedCount(crawl);
  return (
    <a class="row" href={linkTo(['crawls', id])}>
      <span class="name">
        <strong>{nameOf(crawl)}</strong>
        <span class="muted">
          <Time at={createdAt} /> · {duration(elapsedMs(crawl))}
          {options.content === 'none' && ' · URLs only'}
          {options.baseline && ` · ${plural(changeCount(crawl), 'change')}`}
        </span>
      </span>
      <span class="progress">
        <ProgressBar crawl={crawl} />
        <span class="muted">
          {isLive(crawl) && `${count(counts.done)} of `}
          {plural(counts.total, 'page')}
          {failed > 0 && <span class="bad-text"> · {count(failed)} failed</span>}
        </span>
      </span>
      <Badge word={status} />
    </a>
  );
}
