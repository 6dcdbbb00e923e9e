import type { LaneReport } from '@gleaner/schema';
import type { VNode } from 'preact';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { Table } from '../ui/controls.tsx';
import { count, decimal, duration, withoutScheme } from '../ui/format.ts';
import type { Tone } from '../ui/marks.tsx';
import { Awaited, Notice } from '../ui/states.tsx';

const WAITS: Record<LaneReport['waitingFor'], [Tone, string]> = {
  worker: ['info', 'A free worker'],
  plugins: ['bad', 'A worker with its plug-ins'],
  reader: ['info', 'The program that reads it'],
  resume: ['warn', 'The crawl to be resumed'],
  maxConcurrency: ['info', "The crawl's cap on pages in work"],
  'robots.txt': ['warn', "The site's robots.txt"],
  retryAfter: ['bad', 'The pause that the site asked for'],
  crawlDelay: ['warn', 'The Crawl-delay in robots.txt'],
  hostLimit: ['info', 'The limit that all crawls of this host share'],
  slowdown: ['bad', 'A slower pace, since the site pushed back'],
  concurrency: ['good', 'An open request to end'],
  rate: ['good', "Its next turn at the crawl's speed"],
};

/** What a live crawl asks of each host, and why it does not go faster. */
export function Hosts({ id }: { id: string }): VNode {
  const activity = useLoad(() => client.activity(id), [id], 1000);
  const workers = useLoad(() => client.workers(), [], 3000);
  return (
    <section class="card">
      <Awaited of={activity}>
        {({ inWork, retrying, laneCount, lanes }) => (
          <>
            <header>
              <h2>Hosts</h2>
              <span class="muted">
                {count(inWork)} in work · {count(retrying)} waiting for a retry
                {laneCount > lanes.length && ` · the next ${lanes.length} of ${count(laneCount)} hosts`}
              </span>
            </header>
            {workers.value?.length === 0 && (
              <Notice tone="warn">
                No worker is running, so the crawl waits. Start one with <code>gleaner worker</code>.
              </Notice>
            )}
            {lanes.length === 0 ? (
              <p class="muted padded">No host has a page in its queue.</p>
            ) : (
              <Table label="Hosts" columns={['Host', '#Queued', '#Open', '#Allowed a second', 'Waiting for']}>
                {lanes
                  .toSorted((a, b) => a.origin.localeCompare(b.origin))
                  .map((lane) => (
                    <Host key={lane.origin} {...lane} />
                  ))}
              </Table>
            )}
          </>
        )}
      </Awaited>
    </section>
  );
}

function Host({ origin, queued, open, rate, waitingFor, dueInMs }: LaneReport): VNode {
  const [tone, reason] = WAITS[waitingFor];
  return (
    <tr>
      <td class="text">{withoutScheme(origin)}</td>
      <td class="number">{count(queued)}</td>
      <td class="number">{count(open)}</td>
      <td class="number">{decimal(rate)}</td>
      <td class="wide">
        <span class={`dot ${tone}`} /> {reason}
        {dueInMs >= 1000 && waitingFor !== 'resume' && <span class="muted"> · {duration(dueInMs)}</span>}
      </td>
    </tr>
  );
}
