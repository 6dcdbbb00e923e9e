import { type Crawl, type CrawlRequestInput, type CrawlService, validate } from '@gleaner/schema';
import type * as z from 'zod';
import { parseExact } from './exact-json.ts';

/** A step's own time, in milliseconds from its start. */
export interface Clock {
  /** No fetch begins after this. */
  stopMs: number;
  /** Fetches under way may finish until this. It is the crawl's deadline. */
  endMs: number;
  /** What the step does if the crawl reaches its deadline: fail with this message, or answer with what it has. */
  failure: string | null;
}

/** What the server can do, where a request depends on it. */
export interface Setup {
  hasS3: boolean;
}

/** A request that has been checked, with both of its translations. */
export interface Plan {
  /** Null if there is nothing to fetch. */
  crawl: CrawlRequestInput | null;
  clock: Clock | null;
  /** Takes out of the parsed request the parts of logins that stand outside its URLs. */
  hideLoginParts?: (request: unknown) => void;
  /** Call it once the crawl has ended. Long lists in the reply are async iterables, which `writeJson` streams. */
  reply(service: CrawlService, crawl: Crawl | null): Promise<object> | object;
}

export interface Step {
  name: string;
  title: string;
  description: string;
  request: z.ZodObject;
  reply: z.ZodType;
  /** How this step spells the crawl's id. */
  idField: 'crawl_id' | 'crawlId';
  /** Takes the request as JSON text, so that the caller's own numbers keep every digit. Throws `invalid`. */
  plan(json: string, setup: Setup): Plan;
}

/** The checked request, in which the field that belongs to the caller is exactly as it was written. */
export function readRequest<Schema extends z.ZodObject>(
  schema: Schema,
  json: string,
  callers?: keyof z.output<Schema> & string,
): z.output<Schema> {
  const request = validate(schema, JSON.parse(json));
  const exact = callers && (parseExact(json) as Record<string, unknown>)[callers];
  return exact ? { ...request, [callers]: exact } : request;
}

/** A clock without a cleanup: the step fails when it runs out. */
export function hardClock(ms: number, setting: string): Clock {
  return { stopMs: ms, endMs: ms, failure: `The step ran past ${setting}` };
}
