import { newScheduleSchema, Schedules, scheduleSchema, scheduleUpdateSchema } from '@gleaner/schedules';
import { crawlSchema } from '@gleaner/schema';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { idempotencyKeyOf } from '../crawls/routes.ts';
import { batchOf, pagingQuery } from '../http/query.ts';

const tag = 'Schedules';

const ACTIONS = {
  pause: 'Pause a schedule; a run that is under way goes on',
  resume: 'Resume a schedule from its next tick',
} as const;

export function addScheduleRoutes(api: Api): void {
  const schedules = new Schedules(api.engine);
  api.route({
    method: 'POST',
    path: '/api/v1/schedules',
    tag,
    summary: 'Repeat a crawl on a schedule',
    description: 'Runs never overlap, and each is compared with the one before.',
    headers: { 'Idempotency-Key': 'For a day, the same key and body give the same schedule' },
    body: newScheduleSchema,
    status: 201,
    reply: scheduleSchema,
    async handle({ body, request, reply }) {
      const schedule = await schedules.create(body, idempotencyKeyOf(request));
      reply.header('location', `/api/v1/schedules/${schedule.id}`);
      return schedule;
    },
  });
  api.route({
    method: 'GET',
    path: '/api/v1/schedules',
    tag,
    summary: 'List schedules, newest first',
    query: pagingQuery,
    reply: batchOf({ schedules: z.array(scheduleSchema) }),
    handle: ({ query }) => schedules.list(query),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/schedules/:id',
    tag,
    summary: 'Read a schedule, with its next and last runs',
    reply: scheduleSchema,
    handle: ({ params }) => schedules.get(params.id),
  });
  api.route({
    method: 'PATCH',
    path: '/api/v1/schedules/:id',
    tag,
    summary: 'Change a schedule',
    description:
      'What is left out stays. A `request` replaces the earlier one, but secrets that it leaves out stay too.',
    body: scheduleUpdateSchema,
    reply: scheduleSchema,
    handle: ({ params, body }) => schedules.update(params.id, body),
  });
  for (const action of Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) {
    api.route({
      method: 'POST',
      path: `/api/v1/schedules/:id/${action}`,
      tag,
      summary: ACTIONS[action],
      reply: scheduleSchema,
      handle: ({ params }) => schedules[action](params.id),
    });
  }
  api.route({
    method: 'POST',
    path: '/api/v1/schedules/:id/run',
    tag,
    summary: 'Start a run now',
    description: 'Answers with the crawl, or with 409 while an earlier run has not ended.',
    status: 202,
    reply: crawlSchema,
    async handle({ params, reply }) {
      const crawl = await schedules.runNow(params.id);
      reply.header('location', `/api/v1/crawls/${crawl.id}`);
      return crawl;
    },
  });
  api.route({
    method: 'DELETE',
    path: '/api/v1/schedules/:id',
    tag,
    summary: 'Delete a schedule; its crawls stay',
    status: 204,
    handle: ({ params }) => schedules.delete(params.id),
  });
}
