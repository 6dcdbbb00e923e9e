import type { Engine } from '@gleaner/engine';
import fastify from 'fastify';
import { Guard } from '../access/guard.ts';
import { SECURITY_HEADERS } from '../access/headers.ts';
import type { Api } from '../api.ts';
import { ErrorReplies, pathOf, refuseConnection, unknownRoute } from './errors.ts';
import { acceptJsonBodies, MAX_BODY_BYTES } from './json-body.ts';
import { HttpError } from './problem.ts';
import { createRouting } from './routing.ts';
import { Shutdown } from './shutdown.ts';

/** These bound how long a request takes to arrive. A reply may take as long as it needs. */
const HEADERS_TIMEOUT_MS = 10_000;
const REQUEST_TIMEOUT_MS = 60_000;

/** A server with everything that its routes share, and no routes yet. */
export function createApp(engine: Engine): { api: Api; shutdown: Shutdown } {
  const errors = new ErrorReplies(engine.log);
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    http: { headersTimeout: HEADERS_TIMEOUT_MS, connectionsCheckingInterval: 1000 },
    forceCloseConnections: true,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2000 },
    clientErrorHandler: refuseConnection,
    frameworkErrors: (error, request, reply) => errors.send(error, request, reply),
  });
  const shutdown = new Shutdown(app);
  const guard = new Guard(engine.settings);

  app.addHook('onRequest', async (request, reply) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) reply.raw.setHeader(name, value);
    if (shutdown.begun) throw new HttpError(503, 'The server is stopping');
    if (!request.routeOptions.config.open) guard.admit(request, reply);
    if (request.is404) throw unknownRoute(app, request, reply);
  });
  app.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) => {
    const { method, ip: caller } = request;
    engine.log.debug({ method, path: pathOf(request), status, ms: Math.round(elapsedTime), caller }, 'request');
  });
  app.setErrorHandler((error, request, reply) => errors.send(error, request, reply));
  app.setNotFoundHandler((request, reply) => errors.send(unknownRoute(app, request, reply), request, reply));
  acceptJsonBodies(app);

  const renderErrors: Api['renderErrors'] = (prefix, render) => errors.renderUnder(prefix, render);
  return { api: { engine, app, renderErrors, ...createRouting(app, shutdown) }, shutdown };
}
