import type { WorkerReport } from '@gleaner/schema';
import type { VNode } from 'preact';
import { failedCount, outcomesOf } from './crawls/summary.tsx';
import { client } from './server/client.ts';
import { useLoad } from './server/use-load.ts';
import { Table } from './ui/controls.tsx';
import { bytes, count } from './ui/format.ts';
import { Heading } from './ui/heading.tsx';
import { Bar, Stat, Time } from './ui/marks.tsx';
import { Awaited, Empty, Notice } from './ui/states.tsx';

const pagesOf = (worker: WorkerReport): number => outcomesOf(worker).reduce((sum, [, pages]) => sum + pages, 0);

export function WorkersView(): VNode {
  const loaded = useLoad(() => client.workers(), [], 2000);
  return (
    <>
      <Heading title="Workers" detail="The processes that fetch and extract pages.">
        <a class="button" href="queues">
          Open Bull Board
        </a>
      </Heading>
      <Awaited of={loaded}>
        {(workers) =>
          workers.length > 0 ? (
            <Fleet workers={workers.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt))} />
          ) : (
            <Empty title="No worker is running">
              <p>
                Crawls wait until one comes. Start one with <code>gleaner worker</code> and this server's settings.
              </p>
            </Empty>
          )
        }
      </Awaited>
    </>
  );
}

function Fleet({ workers }: { workers: WorkerReport[] }): VNode {
  const total = (of: (worker: WorkerReport) => number): number => workers.reduce((sum, one) => sum + of(one), 0);
  return (
    <div class="stack">
      {workers.map(
        ({ id, hostname, pid, storeError }) =>
          storeError && (
            <Notice key={id} tone="bad">
              The worker on {hostname} (pid {pid}) cannot use the store, so it takes no pages. {storeError}
            </Notice>
          ),
      )}
      <dl class="card padded stats">
        <Stat label="Workers" value={count(workers.length)} />
        <Stat
          label="Pages in work"
          value={count(total((w) => w.busy))}
          note={`of ${count(total((w) => w.slots))} slots`}
        />
        <Stat label="CPU" value={total((w) => w.cpu).toFixed(2)} note="cores" />
        <Stat label="Memory" value={bytes(total((w) => w.memoryBytes))} />
      </dl>
      <div class="card">
        <Table
          label="Workers"
          columns={['Worker', 'Load', '#CPU', '#Memory', '#Pages', '#Failed', 'Browser', 'Plug-ins', 'Started']}
        >
          {workers.map((worker) => (
            <tr key={worker.id}>
              <td>
                <strong>{worker.hostname}</strong> <span class="muted">pid {worker.pid}</span>
              </td>
              <td>
                <span class="load">
                  <Bar parts={[['info', worker.busy]]} total={worker.slots} /> {worker.busy} of {worker.slots}
                </span>
              </td>
              <td class="number">{Math.round(worker.cpu * 100)}%</td>
              <td class="number">{bytes(worker.memoryBytes)}</td>
              <td class="number">{count(pagesOf(worker))}</td>
              <td class="number">{count(failedCount(worker))}</td>
              <td>{worker.renders ? 'Yes' : 'No'}</td>
              <td>{worker.plugins.join(', ') || 'None'}</td>
              <td>
                <Time at={worker.startedAt} />
              </td>
            </tr>
          ))}
        </Table>
      </div>
    </div>
  );
}
