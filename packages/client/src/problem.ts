import { type ErrorCode, type FieldError, GleanerError } from '@gleaner/schema/errors';

/** An RFC 9457 problem document, with whatever members the route adds, such as the id of a step's crawl. */
export interface Problem {
  status: number;
  detail: string;
  errors?: FieldError[];
  [member: string]: unknown;
}

const CODE_OF: Record<number, ErrorCode> = {
  401: 'misconfigured',
  403: 'misconfigured',
  404: 'not_found',
  409: 'conflict',
  413: 'too_large',
  429: 'unavailable',
};

/** An error that the server answered with. */
export class ApiError extends GleanerError {
  constructor(readonly problem: Problem) {
    const { status, detail, errors } = problem;
    super(CODE_OF[status] ?? (status < 500 ? 'invalid' : 'unavailable'), detail, errors);
  }
}

/** A reply that is no problem document came from a proxy, or from another program. */
export async function errorOf(response: Response, server: string): Promise<GleanerError> {
  const problem = (await response.json().catch(() => null)) as Problem | null;
  const { status } = response;
  if (typeof problem?.detail === 'string') return new ApiError({ ...problem, status });
  if (status < 500 && status !== 413 && status !== 429) return notGleaner(server, status);
  return new ApiError({ status, detail: `The server at ${server} answered ${status} ${response.statusText}`.trim() });
}

export function notGleaner(server: string, status: number): GleanerError {
  return new GleanerError('misconfigured', `${server} does not answer as Gleaner does (${status}). Check the address.`);
}
