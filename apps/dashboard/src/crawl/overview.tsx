import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { elapsedMs, failedCount, isLive, ProgressBar, workedCount } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { count, decimal, duration, plural } from '../ui/format.ts';
import { Stat } from '../ui/marks.tsx';
import { Loading, Notice } from '../ui/states.tsx';
import { Hosts } from './hosts.tsx';
import { Outcomes } from './outcomes.tsx';
import type { Pace } from './pace.ts';
import { SpeedChart } from './speed-chart.tsx';
import { usePace } from './use-pace.ts';

const RECENT_MS = 5000;
/** The server stops counting here. */
const MAX_LEFT_OUT = 100_000;

export function Overview({ crawl }: { crawl: Crawl }): VNode {
  const pace = usePace(crawl);
  return (
    <div class="stack">
      {crawl.stoppedBy === 'deadline' && <Notice tone="warn">The crawl reached its deadline before its end.</Notice>}
      {crawl.status === 'completed' && !crawl.outcomes.ok && <NothingRead id={crawl.id} />}
      <Progress crawl={crawl} pace={pace} />
      <div class="columns">
        <section class="card padded fill">
          <h2>Pages a second</h2>
          {pace ? <SpeedChart pace={pace} /> : <Loading />}
        </section>
        <Outcomes crawl={crawl} />
      </div>
      {isLive(crawl) && <Hosts id={crawl.id} />}
      <LeftOut crawl={crawl} />
    </div>
  );
}

function Progress({ crawl, pace }: { crawl: Crawl; pace: Pace | undefined }): VNode {
  const { done, total, pending } = crawl.counts;
  const live = isLive(crawl);
  const elapsed = elapsedMs(crawl);
  const recent = pace?.rate(Math.max(pace.last.at - RECENT_MS, pace.startedAt), pace.last.at) ?? 0;
  const rate = live ? recent : (1000 * workedCount(crawl)) / Math.max(elapsed, 1);
  // More pages may yet be found, so this is the least that it takes.
  const left = crawl.status === 'running' && rate > 0 ? `at least ${duration((1000 * pending) / rate)} to go` : '';
  return (
    <section class="card padded">
      <dl class="stats">
        <Stat label="Pages done" value={count(done)} note={`of ${count(total)}${live ? ' found' : ''}`} />
        <Stat label="Speed" value={decimal(rate)} note={live ? 'a second now' : 'a second on average'} />
        <Stat label="Failed" value={count(failedCount(crawl))} />
        <Stat label="Time" value={duration(elapsed)} note={left} />
      </dl>
      <div role="progressbar" aria-label="Pages done" aria-valuenow={done} aria-valuemax={total}>
        <ProgressBar crawl={crawl} />
      </div>
    </section>
  );
}

/** A crawl that read nothing says why at once, such as that its address is private. */
function NothingRead({ id }: { id: string }): VNode | null {
  const { value } = useLoad(() => client.pages(id, { limit: 10 }), [id]);
  const page = value?.pages.find(({ outcome }) => outcome !== 'redirect') ?? value?.pages.at(-1);
  return page?.reason ? <Notice tone="bad">No page was read. {page.reason}</Notice> : null;
}

function LeftOut({ crawl: { leftOut, options } }: { crawl: Crawl }): VNode | null {
  const causes: [number, string][] = [
    [leftOut.scope, `outside the "${options.scope}" scope or the filters`],
    [leftOut.depth, `past the depth of ${count(options.depth)}`],
    [leftOut.limit, `past the limit of ${plural(options.limit, 'page')}`],
    [leftOut.trap, 'in what looks like an endless run, such as a calendar'],
    [leftOut.action, 'that would act, such as to log out or delete'],
    [leftOut['plugin'] ?? 0, 'by a plug-in'],
  ];
  const found = causes.filter(([urls]) => urls > 0);
  if (found.length === 0) return null;
  return (
    <p class="muted">
      <strong>Left out: </strong>
      {found
        .map(([urls, cause]) => `${urls >= MAX_LEFT_OUT ? 'at least ' : ''}${plural(urls, 'URL')} ${cause}`)
        .join('; ')}
      .
    </p>
  );
}
