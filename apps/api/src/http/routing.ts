import { invalidField, validate } from '@gleaner/schema';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Api, RouteDescription } from '../api.ts';
import type { Shutdown } from './shutdown.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    open?: boolean | undefined;
  }
}

const nothing = z.strictObject({}, { error: 'is not expected: this route takes nothing here' }).optional();

/** Turns each route's description into its validation and its handler. */
export function createRouting(app: FastifyInstance, shutdown: Shutdown): Pick<Api, 'route' | 'routes'> {
  const routes: RouteDescription[] = [];
  return {
    routes,
    route(route) {
      routes.push(route);
      app.route({
        method: route.method,
        url: route.path,
        config: { open: route.open },
        // HEAD would produce a whole stream only to drop it.
        exposeHeadRoute: !route.produces?.includes('text/event-stream'),
        async handler(request, reply) {
          const query = route.open ? undefined : validate(route.query ?? nothing, request.query);
          const body = readBody(route.body, request.body);
          const call = { params: request.params, query, body, request, reply, signal: shutdown.signalFor(reply.raw) };
          reply.code(route.status ?? 200);
          const result: unknown = await route.handle(call as Parameters<typeof route.handle>[0]);
          return reply.sent ? reply : reply.send(result);
        },
      });
    },
  };
}

function readBody(schema: z.ZodType | undefined, body: unknown): unknown {
  if (schema && body === undefined && !schema.safeParse(undefined).success) {
    throw invalidField('', 'The request needs a JSON body');
  }
  return validate(schema ?? nothing, body);
}
