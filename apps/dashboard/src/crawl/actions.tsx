import { type Crawl, isRetryable } from '@gleaner/schema';
import type { VNode } from 'preact';
import { go, linkTo } from '../app/address.ts';
import { isLive, outcomesOf } from '../crawls/summary.tsx';
import { client, serverLink } from '../server/client.ts';
import type { Action } from '../server/use-action.ts';
import { ConfirmButton, Menu } from '../ui/controls.tsx';
import { plural } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';

/** The most URLs that the sitemap protocol allows in one file. */
const SITEMAP_URLS = 50_000;

export const runAgainLink = ({ id }: Crawl): string => linkTo(['new'], { again: id });

export function CrawlActions({ crawl, action: { run } }: { crawl: Crawl; action: Action }): VNode {
  const { id, status } = crawl;
  const retryable = retryableCount(crawl);
  const paused = status === 'paused';
  return (
    <>
      {isLive(crawl) && (
        <>
          <button class="button" onClick={() => run(() => (paused ? client.resume(id) : client.pause(id)))}>
            <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Resume' : 'Pause'}
          </button>
          <ConfirmButton
            icon="stop"
            label="Cancel"
            question="Cancel this crawl?"
            consequence="The pages that are done stay. The others are recorded as cancelled, and can be retried."
            answer="Cancel the crawl"
            onConfirm={() => run(() => client.cancel(id))}
          />
        </>
      )}
      {retryable > 0 && (
        <button key="retry" class="button" onClick={() => run(() => client.retry(id))}>
          <Icon name="retry" /> Retry {plural(retryable, 'page')}
        </button>
      )}
      {!isLive(crawl) && (
        <>
          <a class="button" href={runAgainLink(crawl)}>
            <Icon name="play" /> Run again
          </a>
          <a class="button" href={linkTo(['schedules', 'new'], { like: id })}>
            <Icon name="clock" /> Schedule
          </a>
        </>
      )}
      <ExportMenu crawl={crawl} />
      <ConfirmButton
        icon="trash"
        label="Delete"
        compact
        question="Delete this crawl?"
        consequence="Its pages are deleted for good. Downloaded documents stay."
        answer="Delete the crawl"
        onConfirm={() => run(() => client.delete(id).then(() => go(linkTo([]))))}
      />
    </>
  );
}

/** The pages of a held change are `ok`, unless they are gone. */
function retryableCount(crawl: Crawl): number {
  const pages = outcomesOf(crawl).reduce((sum, [outcome, number]) => sum + (isRetryable(outcome) ? number : 0), 0);
  return pages + (crawl.held?.changed ?? 0) + crawl.failedSitemaps.length;
}

function ExportMenu({ crawl }: { crawl: Crawl }): VNode {
  const formats = [
    ['zip', 'Markdown files', "A zip in the site's own folders"],
    ['jsonl', 'JSON Lines', 'Every record, in full'],
    ['csv', 'CSV', 'One row a page, for a spreadsheet'],
    ['llms.txt', 'llms.txt', 'For a language model'],
    [crawl.counts.done > SITEMAP_URLS ? 'sitemaps.zip' : 'sitemap.xml', 'Sitemap', 'The URLs that were read'],
  ];
  return (
    <Menu icon="download" label="Export">
      {formats.map(([format, label, detail]) => (
        <a href={serverLink(`/api/v1/crawls/${crawl.id}/export?format=${format}`)} download>
          <strong>{label}</strong> <span class="muted">{detail}</span>
        </a>
      ))}
    </Menu>
  );
}
