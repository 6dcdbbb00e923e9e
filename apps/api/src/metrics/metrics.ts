import type { Engine } from '@gleaner/engine';
import { crawlStatusSchema, messageOf, OUTCOMES, type WorkerReport } from '@gleaner/schema';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import { Census, type HostReport } from './census.ts';

export interface RequestTally {
  route: string;
  status: number;
  count: number;
  seconds: number;
}

type Sample = [labels: Record<string, string | number>, value: number];

/** A name that ends in `_total` is a counter, and any other a gauge. */
type Family = [name: string, help: string, samples: Sample[]];

/** Each scrape is built afresh, so a host or worker that has gone leaves no series behind. */
export class Metrics {
  private readonly process = new Registry();
  private readonly census: Census;
  private reading: Promise<string> | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly requests: Map<string, RequestTally>,
  ) {
    this.census = new Census(engine);
    collectDefaultMetrics({ register: this.process, eventLoopMonitoringPrecision: 100 });
  }

  /** Scrapes that overlap share one reading. */
  read(): Promise<string> {
    return (this.reading ??= this.collect().finally(() => (this.reading = undefined)));
  }

  private async collect(): Promise<string> {
    const fleet = await this.fleet().catch((error: unknown) => {
      this.engine.log.warn({ error: messageOf(error) }, 'metrics are incomplete');
      return null;
    });
    const up: Family = ['up', 'Whether Redis and the store answered this scrape', [[{}, fleet ? 1 : 0]]];
    const registry = Registry.merge([this.process]);
    for (const family of [up, ...(fleet ?? []), ...requestFamilies([...this.requests.values()])]) add(registry, family);
    return registry.metrics();
  }

  private async fleet(): Promise<Family[]> {
    const { fleet, queues, connection } = this.engine;
    const countJobs = queues.all().map(async (queue) => {
      const counts = await connection.call(() => queue.getJobCounts('waiting', 'active', 'delayed', 'failed'));
      return Object.entries(counts).map(([state, count]): Sample => [{ queue: queue.name, state }, count]);
    });
    const [{ live, statuses }, workers, jobs] = await Promise.all([
      this.census.crawls(),
      fleet.workers(),
      Promise.all(countJobs),
    ]);
    const byStatus = crawlStatusSchema.options.map((status): Sample => [
      { status },
      statuses.filter((other) => other === status).length,
    ]);
    const pending = live.reduce((sum, { counts }) => sum + counts.pending, 0);
    return [
      ['crawls', 'Crawls by status; of the archived ones, the newest 1000', byStatus],
      ['pages_pending', 'Pages that were admitted and have no outcome yet', [[{}, pending]]],
      ['queue_jobs', 'BullMQ jobs by queue and state', jobs.flat()],
      ...workerFamilies(workers),
      ...hostFamilies(await this.census.hosts(live)),
    ];
  }
}

function workerFamilies(workers: WorkerReport[]): Family[] {
  const each = (value: (worker: WorkerReport) => number): Sample[] =>
    workers.map((worker) => [{ worker: worker.id, hostname: worker.hostname }, value(worker)]);
  const pages = workers.flatMap(({ id, outcomes }) =>
    OUTCOMES.map((outcome): Sample => [{ worker: id, outcome }, outcomes[outcome] ?? 0]),
  );
  return [
    ['pages_total', 'Pages that each worker has committed, by outcome', pages],
    ['workers', 'Live workers', [[{}, workers.length]]],
    ['worker_slots', 'Pages that the worker can have in work', each(({ slots }) => slots)],
    ['worker_busy_slots', 'Pages that the worker has in work', each(({ busy }) => busy)],
    ['worker_faults_total', "Errors of Gleaner's own that the worker has logged", each(({ faults }) => faults)],
    ['worker_store_up', 'Whether the worker can use the store', each(({ storeError }) => (storeError ? 0 : 1))],
    ['worker_cpu_cores', 'Cores that the worker uses', each(({ cpu }) => cpu)],
    ['worker_memory_bytes', 'Resident memory of the worker', each(({ memoryBytes }) => memoryBytes)],
  ];
}

function hostFamilies(hosts: HostReport[]): Family[] {
  const each = (field: 'queued' | 'open' | 'rate'): Sample[] => hosts.map((row) => [{ host: row.host }, row[field]]);
  const reasons = hosts.map(({ host, waitingFor }): Sample => [{ host, reason: waitingFor }, 1]);
  return [
    ['host_queued_pages', 'URLs that wait for the host', each('queued')],
    ['host_open_requests', 'Requests open to the host', each('open')],
    ['host_allowed_rate', 'Requests a second that the host may be sent now', each('rate')],
    ['host_waiting', "What holds the host's next page back", reasons],
  ];
}

function requestFamilies(tallies: RequestTally[]): Family[] {
  const each = (field: 'count' | 'seconds'): Sample[] =>
    tallies.map((tally) => [{ route: tally.route, status: tally.status }, tally[field]]);
  return [
    ['http_requests_total', 'Requests that this process has answered', each('count')],
    ['http_request_seconds_total', 'The time that they took', each('seconds')],
  ];
}

function add(registry: Registry, [name, help, samples]: Family): void {
  if (!samples[0]) return;
  const options = { name: `gleaner_${name}`, help, labelNames: Object.keys(samples[0][0]), registers: [registry] };
  const metric = name.endsWith('_total') ? new Counter(options) : new Gauge(options);
  for (const [labels, value] of samples) metric.inc(labels, value);
}
