import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { isLive, ProgressBar, workedCount, workingMs } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { count, decimal, duration, plural } from '../ui/format.ts';
import { Stat } from '../ui/marks.tsx';
import { Loading, Notice } from '../ui/states.tsx';
import { Hosts } from './hosts.tsx';
import { LeftOut, leftOutCount } from './left-out.tsx';
import { NextSteps } from './next-steps.tsx';
import { Outcomes } from './outcomes.tsx';
import type { Pace } from './pace.ts';
import { SpeedChart } from './speed-chart.tsx';
import { unreadInWords } from './unread.ts';
import { usePace } from './use-pace.ts';

const RECENT_MS = 5000;

/** A crawl's health: what was read, what was not and why, and what to do next. */
export function Overview({ crawl }: { crawl: Crawl }): VNode {
  const pace = usePace(crawl);
  const rate = rateOf(crawl, pace);
  const speed = (
    <section class="card fill" key="speed">
      <header>
        <h2>Pages a second</h2>
        <span class="muted">
          {decimal(rate)} {isLive(crawl) ? 'now' : 'on average'}
        </span>
      </header>
      <div class="padded fill">{pace ? <SpeedChart pace={pace} /> : <Loading />}</div>
    </section>
  );
  return (
    <div class="stack">
      {crawl.status === 'completed' && !crawl.outcomes.ok && <NothingRead id={crawl.id} />}
      <Progress crawl={crawl} rate={rate} />
      {!isLive(crawl) && <NextSteps crawl={crawl} />}
      <div class="columns">
        <Outcomes crawl={crawl} />
        {isLive(crawl) ? speed : <LeftOut crawl={crawl} />}
      </div>
      {isLive(crawl) && <Hosts id={crawl.id} />}
      {isLive(crawl) ? <LeftOut crawl={crawl} /> : workedCount(crawl) > 0 && speed}
    </div>
  );
}

function rateOf(crawl: Crawl, pace: Pace | undefined): number {
  if (!isLive(crawl)) return (1000 * workedCount(crawl)) / Math.max(workingMs(crawl), 1);
  if (!pace || crawl.status === 'paused') return 0;
  return pace.rate(Math.max(pace.last.at - RECENT_MS, pace.startedAt), pace.last.at);
}

function Progress({ crawl, rate }: { crawl: Crawl; rate: number }): VNode {
  const { done, total, pending } = crawl.counts;
  const read = crawl.outcomes.ok ?? 0;
  const unread = unreadInWords(crawl);
  // More pages may yet be found, so this is the least that it takes.
  const left = crawl.status === 'running' && rate > 0 ? `at least ${duration((1000 * pending) / rate)} to go` : '';
  return (
    <section class="card padded">
      <dl class="stats">
        <Stat label="Read" value={count(read)} note={`of ${plural(total, 'page')}${isLive(crawl) ? ' found' : ''}`} />
        <Stat label="Not read" value={count(done - read)} note={unread && `(${unread})`} />
        <Stat label="Links left out" value={count(leftOutCount(crawl))} />
        <Stat label="Time at work" value={duration(workingMs(crawl))} note={left} />
      </dl>
      <div role="progressbar" aria-label="Pages asked for" aria-valuenow={workedCount(crawl)} aria-valuemax={total}>
        <ProgressBar crawl={crawl} />
      </div>
    </section>
  );
}

/** A crawl that read nothing says why at once, such as that its address is private. */
function NothingRead({ id }: { id: string }): VNode | null {
  const { value } = useLoad(() => client.pages(id, { except: 'redirect', limit: 1 }), [id]);
  const reason = value?.pages[0]?.reason;
  return reason ? <Notice tone="bad">No page was read. {reason}</Notice> : null;
}
