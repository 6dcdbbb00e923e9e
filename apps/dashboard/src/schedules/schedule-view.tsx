import type { Schedule } from '@gleaner/schedules';
import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { go, linkTo } from '../app/address.ts';
import { Warnings } from '../crawl/warnings.tsx';
import { CrawlRows } from '../crawls/crawl-list.tsx';
import { isLive } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useAction } from '../server/use-action.ts';
import { useLoad } from '../server/use-load.ts';
import { ConfirmButton, PauseButton } from '../ui/controls.tsx';
import { dateTime, plural } from '../ui/format.ts';
import { Heading } from '../ui/heading.tsx';
import { Icon } from '../ui/icon.tsx';
import { Json } from '../ui/long-text.tsx';
import { Badge, DateTime, Time } from '../ui/marks.tsx';
import { Awaited, Empty, Failure, Notice } from '../ui/states.tsx';
import { MissingSecrets } from './kept-secrets.tsx';
import { schedules, siteOfSchedule, timingOf, titleOf } from './service.ts';
import { NoScheduler } from './trouble.tsx';

/** A schedule and the crawls of its runs, less those that were deleted. */
async function withCrawls(id: string): Promise<{ schedule: Schedule; crawls: Crawl[] }> {
  const schedule = await schedules.get(id);
  const runs = await Promise.allSettled(schedule.runs.map(({ crawlId }) => client.get(crawlId)));
  return { schedule, crawls: runs.flatMap((run) => (run.status === 'fulfilled' ? [run.value] : [])) };
}

export function ScheduleView({ id }: { id: string }): VNode {
  const loaded = useLoad(
    () => withCrawls(id),
    [id],
    ({ crawls }) => (crawls.some(isLive) ? 1000 : 5000),
  );
  const action = useAction(loaded.reload);
  const { run, error } = action;
  return (
    <Awaited of={loaded}>
      {({ schedule, crawls }) => {
        const paused = schedule.status === 'paused';
        return (
          <>
            <Heading
              title={titleOf(schedule)}
              badge={<Badge word={schedule.status} />}
              detail={<Timing {...schedule} />}
            >
              <button class="button" onClick={() => run(() => schedules.run(id))}>
                <Icon name="play" /> Run now
              </button>
              <PauseButton paused={paused} onChange={(pause) => run(() => schedules.setPaused(id, pause))} />
              <a class="button" href={linkTo(['schedules', id, 'edit'])}>
                <Icon name="edit" /> Edit
              </a>
              <ConfirmButton
                icon="trash"
                label="Delete"
                compact
                question="Delete this schedule?"
                consequence="It starts no more runs. The crawls that it has made stay."
                answer="Delete the schedule"
                onConfirm={() => run(() => schedules.delete(id).then(() => go(linkTo(['schedules']))))}
              />
            </Heading>
            <Failure error={error} />
            {!schedule.hasScheduler && <NoScheduler />}
            {crawls[0] && <Warnings crawl={crawls[0]} action={action} />}
            <History schedule={schedule} crawls={crawls} />
          </>
        );
      }}
    </Awaited>
  );
}

/** Two zones with other names may show the same time. */
const clockOf = (at: string, timeZone?: string): string => new Date(at).toLocaleString('en', { timeZone });

function Timing(schedule: Schedule): VNode {
  const { nextRunAt: next, timezone } = schedule;
  return (
    <>
      {timingOf(schedule)}
      {next && (
        <>
          <br />
          Next run <Time at={next} />: <DateTime at={next} zone={timezone} />
          {clockOf(next) !== clockOf(next, timezone) && `, which for you is ${dateTime(next)}`}
        </>
      )}
    </>
  );
}

function History({ schedule, crawls }: { schedule: Schedule; crawls: Crawl[] }): VNode {
  const { lastMiss, missed, request, secrets } = schedule;
  return (
    <div class="stack">
      <MissingSecrets schedule={schedule} />
      {lastMiss && (
        <Notice tone="warn">
          It has missed {plural(missed, 'run')}, the last <Time at={lastMiss.at} />: {lastMiss.reason}
        </Notice>
      )}
      {crawls.length > 0 ? <CrawlRows crawls={crawls} /> : <Empty title="No runs yet" />}
      <section class="card padded">
        <h2>Each run</h2>
        <p>It crawls {siteOfSchedule(schedule)}.</p>
        {secrets.length > 0 && <p class="muted">The secrets in {secrets.join(', ')} are kept but not shown.</p>}
        <details>
          <summary>The request as JSON</summary>
          <Json value={request} />
        </details>
      </section>
    </div>
  );
}
