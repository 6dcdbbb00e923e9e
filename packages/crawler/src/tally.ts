import { hostname } from 'node:os';
import type { Engine, Faults } from '@gleaner/engine';
import type { Lease } from '@gleaner/frontier';
import { groupOf, type WorkerReport } from '@gleaner/schema';
import type { Conclusion } from './page.ts';
import { resultsOf } from './stages/commit.ts';

/** Tells operators what a worker does: in its log, in Bull Board, and in its report to the fleet. */
export class Tally {
  private readonly startedAt = new Date().toISOString();
  private readonly outcomes: WorkerReport['outcomes'] = {};
  private sample = { at: performance.now(), usage: process.cpuUsage() };

  constructor(
    private readonly engine: Engine,
    private readonly faults: Faults,
    private readonly showsFailures: boolean,
  ) {}

  count(crawlId: string, lease: Lease, conclusion: Conclusion): void {
    const { log, queues } = this.engine;
    for (const result of resultsOf(conclusion)) {
      const { url, outcome, reason } = result.record;
      this.outcomes[outcome] = (this.outcomes[outcome] ?? 0) + 1;
      const failed = groupOf(outcome) === 'failed';
      log[failed ? 'info' : 'debug']({ crawl: crawlId, url, outcome, reason }, failed ? 'page failed' : 'page done');
      if (failed && this.showsFailures) {
        const pageId = ('target' in conclusion && conclusion.target?.link[0]) || lease.id;
        queues
          .addFailedPage({ crawlId, pageId, url, outcome, reason }, lease.jobId)
          .catch((error: unknown) => this.faults.report(error, 'cannot show a failed page', { crawl: crawlId }));
      }
    }
  }

  report(load: Pick<WorkerReport, 'slots' | 'busy' | 'renders' | 'plugins' | 'faults' | 'storeError'>): WorkerReport {
    const { user, system } = process.cpuUsage(this.sample.usage);
    const cpu = Math.round((user + system) / 10 / Math.max(performance.now() - this.sample.at, 1000)) / 100;
    this.sample = { at: performance.now(), usage: process.cpuUsage() };
    const { startedAt, outcomes } = this;
    return {
      id: this.engine.fleet.id,
      hostname: hostname(),
      pid: process.pid,
      startedAt,
      outcomes,
      cpu,
      memoryBytes: process.memoryUsage.rss(),
      ...load,
    };
  }
}
