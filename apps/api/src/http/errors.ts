import type { Socket } from 'node:net';
import type { Logger } from '@gleaner/engine';
import { messageOf } from '@gleaner/schema';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MAX_BODY_BYTES } from './json-body.ts';
import { HttpError, type Problem, problem, PROBLEM_TYPE, problemOf } from './problem.ts';

/** Returns the JSON to send in place of a problem document. The status stays. */
export type ErrorRenderer = (problem: Problem) => unknown;

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

/** The query is left out of messages and logs, since it may hold a URL with a password. */
export function pathOf(request: FastifyRequest): string {
  return request.url.replace(/\?.*/s, '');
}

/** Answers every error, in the shape that its path calls for. */
export class ErrorReplies {
  private readonly renderers = new Map<string, ErrorRenderer>();

  constructor(private readonly log: Logger) {}

  renderUnder(prefix: string, render: ErrorRenderer): void {
    this.renderers.set(prefix.replace(/\/?$/, '/'), render);
  }

  send(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const found = problemOf(inOwnWords(error));
    const path = pathOf(request);
    if (found.status === 500) logFailure(this.log, request, error);
    if (found.status === 503) reply.header('retry-after', '1');
    // Fastify would close at once, and a caller who is still sending would see a reset in place of the reason.
    reply.removeHeader('connection').removeHeader('content-disposition').removeHeader('content-length');

    const render = [...this.renderers].find(([prefix]) => `${path}/`.startsWith(prefix))?.[1];
    const [type, body] = render ? ['application/json', render(found)] : [PROBLEM_TYPE, found];
    void reply.code(found.status).type(type).send(JSON.stringify(body));
  }
}

export function logFailure(log: Logger, request: FastifyRequest, error: unknown): void {
  // Not the error itself: those of Redis and S3 carry their commands' arguments.
  const cause = (error as Error | null)?.stack ?? messageOf(error);
  log.error({ method: request.method, path: pathOf(request), error: cause }, 'request failed');
}

function inOwnWords(error: unknown): unknown {
  const { code, statusCode = 500, message } = (error ?? {}) as Partial<FastifyError>;
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new HttpError(413, `The body is larger than the limit of ${MAX_BODY_BYTES / 2 ** 20} MiB`);
  }
  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') return new HttpError(415, 'Content-Type must be application/json');
  if (code === 'FST_ERR_BAD_URL') return new HttpError(400, 'The path holds a malformed percent escape');
  if (code === 'FST_ERR_MAX_PARAM_LENGTH') return new HttpError(414, 'A part of the path is too long');
  const refusedByFastify = statusCode < 500 && (code?.startsWith('FST_') || code === 'ECONNRESET');
  return refusedByFastify ? new HttpError(statusCode, message!) : error;
}

/** 405 if another method serves the path, and otherwise 404. */
export function unknownRoute(app: FastifyInstance, request: FastifyRequest, reply: FastifyReply): HttpError {
  const url = pathOf(request);
  const allowed = METHODS.filter((method) => app.findRoute({ method, url }) !== null).join(', ');
  if (!allowed) return new HttpError(404, `There is no route ${url.slice(0, 200)}; /docs lists the routes`);
  reply.header('allow', allowed);
  return new HttpError(405, `${request.method} is not allowed here; the allowed methods are ${allowed}`);
}

const CONNECTION_FAULTS: Record<string, Problem> = {
  ERR_HTTP_REQUEST_TIMEOUT: problem(408, 'The request took too long to arrive'),
  HPE_HEADER_OVERFLOW: problem(431, 'The URL and headers are too large'),
};

/** Answers what never became a request. */
export function refuseConnection(error: { code: string }, socket: Socket): void {
  const found = CONNECTION_FAULTS[error.code] ?? problem(400, 'The request is not valid HTTP');
  const body = JSON.stringify(found);
  const head = `HTTP/1.1 ${found.status} ${found.title}\r\ncontent-type: ${PROBLEM_TYPE}\r\nconnection: close`;
  if (socket.writable) socket.write(`${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
  socket.destroy();
}
