import { type Crawl, OUTCOME_TABLE } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { elapsedMs, failedCount, isLive, outcomesOf, ProgressBar } from '../crawls/summary.tsx';
import { count, decimal, duration, plural } from '../ui/format.ts';
import { Bar, Described, Stat, toneOfOutcome } from '../ui/marks.tsx';
import { Loading, Notice } from '../ui/states.tsx';
import { Hosts } from './hosts.tsx';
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
  const rate = live ? recent : (1000 * done) / Math.max(elapsed, 1);
  // More pages may yet be found, so this is the least that it takes.
  const left = crawl.status === 'running' && rate > 0 ? `${duration((1000 * pending) / rate)} or more to go` : '';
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

function Outcomes({ crawl }: { crawl: Crawl }): VNode {
  const outcomes = outcomesOf(crawl);
  return (
    <section class="card padded">
      <h2>Outcomes</h2>
      {outcomes.length === 0 && <p class="muted">No page is done yet.</p>}
      <ul class="outcomes">
        {outcomes.map(([outcome, pages]) => (
          <li key={outcome}>
            <a href={linkTo(['crawls', crawl.id, 'pages'], { outcome })}>
              <strong>{outcome}</strong>
              <span class="muted" title={OUTCOME_TABLE[outcome][1]}>
                <Described text={OUTCOME_TABLE[outcome][1]} />
              </span>
              <span class="number">{count(pages)}</span>
              <Bar parts={[[toneOfOutcome(outcome), pages]]} total={crawl.counts.done} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function LeftOut({ crawl: { leftOut, options } }: { crawl: Crawl }): VNode | null {
  const causes: [number, string][] = [
    [leftOut.scope, `outside the "${options.scope}" scope or the filters`],
    [leftOut.depth, `past the depth of ${count(options.depth)}`],
    [leftOut.limit, `past the limit of ${plural(options.limit, 'page')}`],
    [leftOut.trap, 'in what looks like an endless run, such as a calendar'],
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
