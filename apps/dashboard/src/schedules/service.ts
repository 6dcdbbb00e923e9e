import type { Schedule, ScheduleBatch } from '@gleaner/schedules';
import type { Crawl, Paging } from '@gleaner/schema';
import cronstrue from 'cronstrue';
import { siteOf } from '../crawls/summary.tsx';
import { transport } from '../server/client.ts';
import { sendOnce } from '../server/once.ts';

const ROOT = '/api/v1/schedules';
const pathOf = (id: string): string => `${ROOT}/${encodeURIComponent(id)}`;

export const schedules = {
  list: (query: Paging): Promise<ScheduleBatch> => transport.json('GET', ROOT, { query }),
  get: (id: string): Promise<Schedule> => transport.json('GET', pathOf(id)),
  create: (body: object): Promise<Schedule> =>
    sendOnce(body, (idempotencyKey) => transport.json('POST', ROOT, { body, idempotencyKey })),
  update: (id: string, body: object): Promise<Schedule> => transport.json('PATCH', pathOf(id), { body }),
  setPaused: (id: string, paused: boolean): Promise<Schedule> =>
    transport.json('POST', `${pathOf(id)}/${paused ? 'pause' : 'resume'}`),
  run: (id: string): Promise<Crawl> => transport.json('POST', `${pathOf(id)}/run`),
  delete: (id: string): Promise<void> => transport.json('DELETE', pathOf(id)),
};

export function siteOfSchedule({ request }: Schedule): string {
  const urls = request['urls'] as string[];
  return siteOf({ urls, urlCount: urls.length });
}

export const titleOf = (schedule: Schedule): string => schedule.name ?? siteOfSchedule(schedule);

/** A cron expression in words, if it can be put so. */
export function cronInWords(cron: string): string | undefined {
  try {
    return cronstrue.toString(cron, { use24HourTimeFormat: true, verbose: true });
  } catch {
    return undefined;
  }
}

export const timingOf = ({ cron, timezone }: Schedule): string => `${cronInWords(cron) ?? cron} (${timezone})`;
