import { hash } from 'node:crypto';
import { crawlFolder, type Engine } from '@gleaner/engine';
import { type Crawl, GleanerError } from '@gleaner/schema';
import { keptRequest, type Plan, type Step } from '@gleaner/steps';

/** One run of a step. All of it is in Redis and the blob store, so any API process can take it up. */
export interface Run {
  plan: Plan;
  crawl: Crawl;
  /** When the step's clock began, in milliseconds since 1970. */
  startedAt: number;
  /** Resolves once the request is kept where a later call can read it. */
  stored: Promise<void>;
}

type Memo = { step: string; digest: string; startedAt: number; json?: string };

/** A request this short travels in the crawl's memo, which spares a small step a durable write of its own. */
const MAX_MEMO_CHARS = 2000;

/** In the crawl's own folder, so it is deleted with the crawl. */
const requestKey = (id: string): string => `${crawlFolder(id)}step.json`;

export function planStep({ store }: Engine, step: Step, json: string): Plan {
  return step.plan(json, { hasS3: store.kind === 's3' });
}

/** The run has no crawl if there is nothing to fetch. */
export async function startRun(
  engine: Engine,
  step: Step,
  json: string,
  how: { startedAt: number; idempotencyKey: string | undefined },
): Promise<Run | { plan: Plan; crawl: null }> {
  const { idempotencyKey } = how;
  const plan = planStep(engine, step, json);
  if (!plan.crawl) return { plan, crawl: null };

  // Even a digest would let a password be guessed. The engine's own check of the key covers the logins.
  const kept = keptRequest(json, plan);
  const memo: Memo = { step: step.name, digest: hash('sha256', kept, 'base64url'), startedAt: how.startedAt };
  if (kept.length <= MAX_MEMO_CHARS) memo.json = kept;
  const crawl = await engine.crawls.submit(plan.crawl, { idempotencyKey, memo });
  // The engine compares crawl requests, and two requests of a step may differ only in the caller's own fields.
  const first = idempotencyKey === undefined ? memo : ((await engine.crawls.memo(crawl.id)) as Memo | undefined);
  if (first?.step !== memo.step || first.digest !== memo.digest)
    throw new GleanerError('conflict', 'This Idempotency-Key was already used for another request');

  // The write goes on beside the crawl. Its failure is reported by whoever awaits it.
  const stored = memo.json ? Promise.resolve() : engine.store.put(requestKey(crawl.id), Buffer.from(kept));
  stored.catch(() => {});
  return { plan, crawl, startedAt: first.startedAt, stored };
}

export async function findRun(engine: Engine, step: Step, id: string): Promise<Run> {
  const memo = (await engine.crawls.memo(id)) as Partial<Memo> | undefined;
  if (memo?.step !== step.name) {
    const origin = memo?.step ? `; it is a run of ${memo.step}` : '';
    throw new GleanerError('not_found', `Crawl ${id} is no run of ${step.name}${origin}`);
  }
  const [crawl, json] = await Promise.all([engine.crawls.get(id), memo.json ?? engine.store.get(requestKey(id))]);
  if (!json) {
    const message = `The step's request has not been stored; the pages are at /api/v1/crawls/${id}/pages`;
    throw new GleanerError('conflict', message);
  }
  const plan = planStep(engine, step, json.toString());
  return { plan, crawl, startedAt: memo.startedAt!, stored: Promise.resolve() };
}
