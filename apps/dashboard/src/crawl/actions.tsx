import { type Crawl, isRetryable } from '@gleaner/schema';
import type { VNode } from 'preact';
import { go, linkTo } from '../app/address.ts';
import { isLive, outcomesOf } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import type { Action } from '../server/use-action.ts';
import { runAgainLink } from '../start/again.ts';
import { ConfirmButton, PauseButton } from '../ui/controls.tsx';
import { plural } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { ExportMenu } from './export-menu.tsx';

export function CrawlActions({ crawl, action: { run } }: { crawl: Crawl; action: Action }): VNode {
  const { id, status } = crawl;
  const retryable = retryableCount(crawl);
  return (
    <>
      {isLive(crawl) && (
        <>
          <PauseButton
            paused={status === 'paused'}
            onChange={(pause) => run(() => (pause ? client.pause(id) : client.resume(id)))}
          />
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
          {crawl.options.keepResponses && (
            <a class="button" href={linkTo(['new'], { from: id })} title="From the kept responses, with other options">
              <Icon name="edit" /> Read again
            </a>
          )}
          <a class="button" href={linkTo(['schedules', 'new'], { like: id })}>
            <Icon name="clock" /> Schedule
          </a>
        </>
      )}
      <ExportMenu crawl={crawl} refuse={(reason) => run(() => Promise.reject(new Error(reason)))} />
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
