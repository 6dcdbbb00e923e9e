import { STATUS_CODES } from 'node:http';
import { type ErrorCode, GleanerError } from '@gleaner/schema';
import * as z from 'zod';

export const PROBLEM_TYPE = 'application/problem+json';

/** RFC 9457. With the type `about:blank`, the title is the phrase of the status (section 4.2.1). */
export const problemSchema = z.looseObject({
  type: z.literal('about:blank'),
  title: z.string(),
  status: z.int(),
  detail: z.string().describe('What went wrong, and what to do about it'),
  errors: z
    .array(z.object({ field: z.string(), message: z.string() }))
    .optional()
    .describe('Each wrong field by its dotted path, with the values that it allows'),
});
export type Problem = z.output<typeof problemSchema>;

/** A refusal that only HTTP has a word for. `members` are added to the problem document. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly members: Record<string, unknown> = {},
  ) {
    super(detail);
  }
}

const STATUS_OF: Record<ErrorCode, number> = {
  invalid: 400,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  unavailable: 503,
  misconfigured: 503,
};

export function problem(status: number, detail: string, members: Record<string, unknown> = {}): Problem {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, ...members };
}

/** Only a message that was written for the caller is passed on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof HttpError) return problem(error.status, error.message, error.members);
  if (error instanceof GleanerError) {
    return problem(STATUS_OF[error.code], error.message, error.fields.length > 0 ? { errors: error.fields } : {});
  }
  return problem(500, 'The server failed to answer. Its log has the cause.');
}
