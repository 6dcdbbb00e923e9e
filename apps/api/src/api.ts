import type { Engine } from '@gleaner/engine';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { ErrorRenderer } from './http/errors.ts';

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** The `:names` in a path. */
type ParamsOf<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

/** What the OpenAPI document says of a route. */
export interface RouteDescription {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `:name` for each parameter. */
  path: string;
  /** The section of the reference. */
  tag: string;
  summary: string;
  description?: string;
  /** Values arrive as text: see `http/query.ts`. Without it, any query is refused. */
  query?: z.ZodType | undefined;
  /** Without it, any body but `{}` is refused. */
  body?: z.ZodType | undefined;
  /** Request headers that the route reads, and what each means. */
  headers?: Record<string, string>;
  /** Of a success; 200 if left out. */
  status?: number;
  /** The JSON of a success. It is described, not checked. */
  reply?: z.ZodType;
  /** The media types of a success that is not JSON. */
  produces?: string[];
  /** Answers without a key. */
  open?: boolean;
}

export interface Call<Path extends string = string, Query = undefined, Body = undefined> {
  params: Record<ParamsOf<Path>, string>;
  query: Parsed<Query>;
  body: Parsed<Body>;
  request: FastifyRequest;
  reply: FastifyReply;
  /** Aborts when the caller hangs up or the server begins to stop. Every wait must end with it. */
  signal: AbortSignal;
}

export interface Route<Path extends string, Query, Body> extends Omit<RouteDescription, 'query' | 'body'> {
  path: Path;
  query?: Query;
  body?: Body;
  /** Returns the reply's body: JSON, text or a stream. Throws a `GleanerError` or an `HttpError`. */
  handle(call: Call<Path, Query, Body>): unknown;
}

/** What a group of routes is given. Whatever it adds, on `app` too, is behind the server's guard. */
export interface Api {
  engine: Engine;
  /** For what the reference does not list, such as the dashboard's files. */
  app: FastifyInstance;
  routes: readonly RouteDescription[];
  /** Adds a route, validates its input and lists it in the OpenAPI document. */
  route<
    Path extends string,
    Query extends z.ZodType | undefined = undefined,
    Body extends z.ZodType | undefined = undefined,
  >(
    route: Route<Path, Query, Body>,
  ): void;
  /** Gives every error under a path prefix another JSON shape, those of the guard and of unknown routes included. */
  renderErrors(prefix: string, render: ErrorRenderer): void;
}
