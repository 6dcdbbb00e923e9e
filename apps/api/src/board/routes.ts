import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Api } from '../api.ts';

const BASE_PATH = '/queues';

/** Bull Board is a server of its own behind the same guard, so that it is loaded by its first visitor. */
export function addBoardRoutes({ app, engine }: Api): void {
  let board: Promise<FastifyInstance> | undefined;

  const handOver = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    // BullMQ would wait out an outage.
    if (request.url.startsWith(`${BASE_PATH}/api/`)) await engine.connection.call((redis) => redis.ping());
    const server = await (board ??= import('./board.ts').then(({ createBoard }) => createBoard(engine, BASE_PATH)));
    server.routing(request.raw, reply.hijack().raw);
  };
  // As a hook it runs before the body is read, which leaves the body to the board.
  for (const path of [BASE_PATH, `${BASE_PATH}/*`]) app.all(path, { onRequest: handOver }, () => {});
}
