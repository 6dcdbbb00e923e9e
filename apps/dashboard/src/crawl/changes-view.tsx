import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo, type Query } from '../app/address.ts';
import { changeCount, comparedCount, heldCount, isLive } from '../crawls/summary.tsx';
import { Explorer } from '../site/explorer.tsx';
import { runAgainLink } from '../start/again.ts';
import { plural } from '../ui/format.ts';
import { Empty, Notice } from '../ui/states.tsx';

/** What has changed since the baseline, and of how much of the site that can be said. */
export function ChangesView({ crawl, query }: { crawl: Crawl; query: Query }): VNode {
  if (!crawl.options.baseline) return <NoBaseline crawl={crawl} />;
  if (isLive(crawl)) return <Explorer crawl={crawl} tab="changes" query={query} />;

  const unreadLink = <a href={linkTo(['crawls', crawl.id, 'pages'], { outcome: 'not-ok' })}>See what was not read</a>;
  if (comparedCount(crawl) === 0) {
    return (
      <Empty title="Nothing could be compared">
        <p>This run read no page that shows whether the site has changed. The earlier versions stay.</p>
        {unreadLink}
      </Empty>
    );
  }
  const gone = (crawl.changes.removed ?? 0) + (crawl.held?.removed ?? 0);
  const { ok = 0, redirect = 0, auxiliary = 0 } = crawl.outcomes;
  const unread = crawl.counts.done - ok - redirect - auxiliary - gone;
  return (
    <>
      {unread > 0 && (
        <Notice tone="info">
          At least {plural(unread, 'page')} gave no content, and could not be compared. {unreadLink}
        </Notice>
      )}
      {changeCount(crawl) + heldCount(crawl) > 0 ? (
        <Explorer crawl={crawl} tab="changes" query={query} />
      ) : (
        <Empty title="No changes">
          <p>{plural(comparedCount(crawl), 'page')} compared, with no difference.</p>
        </Empty>
      )}
    </>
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
