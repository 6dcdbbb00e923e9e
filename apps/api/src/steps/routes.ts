import { crawlRequestSchema, GleanerError, parseCrawlRequest } from '@gleaner/schema';
import { describeStep, type Step, stepDescriptionSchema, STEPS } from '@gleaner/steps';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { idempotencyKeyOf } from '../crawls/routes.ts';
import { sentJson } from '../http/json-body.ts';
import { queryFlag } from '../http/query.ts';
import { answer, jsonBody, pending, pendingSchema, withCrawlId } from './answer.ts';
import { findRun, planStep, startRun } from './runs.ts';

const tag = 'Steps';
const ROOT = '/api/v1/steps';

const runQuery = z.strictObject({
  wait: queryFlag.optional().describe("`false` answers 202 with the crawl's id instead of waiting"),
  partial: queryFlag.optional().describe('A step that ran out of time answers with what it has, instead of 504'),
});

export function addStepRoutes(api: Api): void {
  api.route({
    method: 'GET',
    path: ROOT,
    tag,
    summary: 'List the workflow steps, each with the JSON Schema of its request',
    reply: z.object({ steps: z.array(stepDescriptionSchema) }),
    handle: () => ({ steps: STEPS.map(describeStep) }),
  });
  for (const step of STEPS) {
    addEditorRoutes(api, step);
    addRunRoutes(api, step);
  }
  api.app.route({
    method: ['GET', 'POST'],
    url: `${ROOT}/:name`,
    handler() {
      throw new GleanerError(
        'not_found',
        `There is no such step; there are ${STEPS.map(({ name }) => name).join(', ')}`,
      );
    },
  });
}

function addEditorRoutes(api: Api, step: Step): void {
  api.route({
    method: 'GET',
    path: `${ROOT}/${step.name}`,
    tag,
    summary: `Describe ${step.title}`,
    reply: stepDescriptionSchema,
    handle: () => describeStep(step),
  });
  api.route({
    method: 'POST',
    path: `${ROOT}/${step.name}/validate`,
    tag,
    summary: `Check a request for ${step.title} without running it`,
    description: 'A wrong request gets the 400 that running it would.',
    body: step.request,
    reply: z.object({
      valid: z.literal(true),
      crawl: crawlRequestSchema.nullable().describe('The crawl that would run; null if there is nothing to fetch'),
    }),
    handle({ request }) {
      const { crawl } = planStep(api.engine, step, sentJson(request));
      return { valid: true, crawl: crawl && parseCrawlRequest(crawl) };
    },
  });
}

function addRunRoutes(api: Api, step: Step): void {
  const { engine } = api;
  const outcome = z.union([step.reply, pendingSchema(step).describe('With the status 202')]);
  api.route({
    method: 'POST',
    path: `${ROOT}/${step.name}`,
    tag,
    summary: `Run ${step.title}`,
    description: `${step.description}. Answers when its crawl ends. \`Location\` is where to collect the reply again.`,
    headers: { 'Idempotency-Key': 'For a day, the same key and body give the same run; another body is a 409' },
    query: runQuery,
    body: step.request,
    reply: outcome,
    async handle({ query: { wait = true, partial = false }, request, reply, signal }) {
      const how = { startedAt: Date.now(), idempotencyKey: idempotencyKeyOf(request) };
      const run = await startRun(engine, step, sentJson(request), how);
      if (run.crawl === null) return jsonBody(await run.plan.reply(engine.crawls, null), reply);
      return withCrawlId(step, run, reply, () =>
        wait ? answer(engine, step, run, { wait, partial, reply, signal }) : pending(step, run, reply),
      );
    },
  });
  api.route({
    method: 'GET',
    path: `${ROOT}/${step.name}/:id`,
    tag,
    summary: `Collect the reply of ${step.title}, by its crawl's id`,
    description: 'Waits for the crawl to end. Any API process answers, for as long as the crawl is kept.',
    query: runQuery,
    reply: outcome,
    async handle({ params, query: { wait = true, partial = false }, reply, signal }) {
      const run = await findRun(engine, step, params.id);
      return withCrawlId(step, run, reply, () => answer(engine, step, run, { wait, partial, reply, signal }));
    },
  });
}
