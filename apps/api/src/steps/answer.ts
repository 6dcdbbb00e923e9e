import { Readable } from 'node:stream';
import type { Engine } from '@gleaner/engine';
import { crawlSchema, hasEnded } from '@gleaner/schema';
import { type Step, writeJson } from '@gleaner/steps';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { HttpError, problemOf } from '../http/problem.ts';
import { awaitRun } from './clock.ts';
import type { Run } from './runs.ts';

export interface Wish {
  /** Whether to wait for a crawl that has not ended. */
  wait: boolean;
  /** Whether a step that ran out of time answers with what it has. */
  partial: boolean;
  reply: FastifyReply;
  signal: AbortSignal;
}

const locationOf = (step: Step, id: string): string => `/api/v1/steps/${step.name}/${id}`;

/** The body of a 202. */
export const pendingSchema = (step: Step): z.ZodObject =>
  crawlSchema.pick({ status: true, counts: true }).extend({
    [step.idField]: z.string(),
    location: z.string().describe("Where to collect the step's reply"),
  });

export async function pending(step: Step, { crawl, stored }: Run, reply: FastifyReply): Promise<object> {
  await stored;
  reply.code(202);
  return { [step.idField]: crawl.id, status: crawl.status, counts: crawl.counts, location: locationOf(step, crawl.id) };
}

/** A small reply is made whole before its status is sent. A large one is streamed. */
export async function jsonBody(value: object, reply: FastifyReply): Promise<string | Readable> {
  const pieces = writeJson(value);
  const first = await pieces.next();
  reply.type('application/json; charset=utf-8');
  async function* all(): AsyncGenerator<string> {
    yield first.value;
    yield yield* pieces;
  }
  return first.done ? first.value : Readable.from(all(), { objectMode: false });
}

export async function answer({ crawls }: Engine, step: Step, run: Run, wish: Wish): Promise<unknown> {
  if (!wish.wait && !hasEnded(run.crawl.status)) return pending(step, run, wish.reply);
  const [crawl] = await Promise.all([awaitRun(crawls, run, wish.signal), run.stored]);
  const location = locationOf(step, crawl.id);
  if (!hasEnded(crawl.status))
    throw new HttpError(503, `The server is stopping. Crawl ${crawl.id} goes on; collect its reply from ${location}`);

  if (crawl.status === 'failed' && !wish.partial) throw new HttpError(502, crawl.error!, { outcomes: crawl.outcomes });
  const failure = run.plan.clock?.failure;
  if (failure && crawl.stoppedBy === 'deadline' && !wish.partial) {
    const detail = `${failure}. Crawl ${crawl.id} keeps the pages that were read; ${location}?partial=true gives them`;
    throw new HttpError(504, detail, { outcomes: crawl.outcomes });
  }
  return jsonBody(await run.plan.reply(crawls, crawl), wish.reply);
}

/** Once a run has a crawl, every reply says which, and so does every failure: its pages are not lost. */
export async function withCrawlId(
  step: Step,
  { crawl: { id } }: Run,
  reply: FastifyReply,
  respond: () => Promise<unknown>,
): Promise<unknown> {
  const location = locationOf(step, id);
  reply.header('location', location);
  try {
    return await respond();
  } catch (error) {
    const { status, detail } = problemOf(error);
    if (status === 500) throw error;
    const members = error instanceof HttpError ? error.members : {};
    throw new HttpError(status, detail, { [step.idField]: id, location, ...members });
  }
}
