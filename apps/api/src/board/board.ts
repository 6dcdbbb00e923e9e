import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter } from '@bull-board/fastify';
import { type Engine, QUEUE_NAMES } from '@gleaner/engine';
import fastify, { type FastifyInstance } from 'fastify';
import { acceptJsonBodies } from '../http/json-body.ts';

const DESCRIPTIONS: Record<string, string> = {
  [QUEUE_NAMES.crawls]: 'One job for each crawl, with its progress',
  [QUEUE_NAMES.pages]: 'Pages in work, and failed pages: Retry reopens the page in its crawl',
  [QUEUE_NAMES.urgent]: 'Pages of small requests that someone waits for',
  [QUEUE_NAMES.renders]: 'Pages that need a browser',
  [QUEUE_NAMES.schedules]: 'The ticks of recurring crawls',
};

/**
 * All that may be changed here. Jobs only mirror the frontier: one that is added or edited matches no lease, and a
 * queue that is paused or throttled lets every lease expire.
 */
const ALLOWED_CHANGES = new Set([
  '/api/queues/:queueName/:jobId/retry',
  '/api/queues/:queueName/retry/:queueStatus',
  '/api/queues/:queueName/:jobId/clean',
  '/api/queues/:queueName/clean/:queueStatus',
]);
const REFUSAL = 'Failed pages can be retried and cleaned here. Start, pause and cancel crawls on the dashboard.';

const OUTSIDE_LINK = /<link\b[^>]*\bhref="https?:[^>]*>/g;

export async function createBoard(engine: Engine, basePath: string): Promise<FastifyInstance> {
  const serverAdapter = new FastifyAdapter().setBasePath(basePath);
  const queues = engine.queues.all().map((queue) => {
    const readOnlyMode = queue.name !== QUEUE_NAMES.pages;
    return new BullMQAdapter(queue, { readOnlyMode, description: DESCRIPTIONS[queue.name] ?? '' });
  });
  createBullBoard({
    queues,
    serverAdapter,
    options: {
      uiBasePath: dirname(createRequire(import.meta.url).resolve('@bull-board/ui/package.json')),
      uiConfig: {
        boardTitle: 'Gleaner queues',
        hideDocsLink: true,
        miscLinks: [
          { text: 'Dashboard', url: '/' },
          { text: 'API reference', url: '/docs' },
        ],
      },
      handlerHooks: {
        before: ({ method, route }) => ({ allow: method === 'get' || ALLOWED_CHANGES.has(route), message: REFUSAL }),
      },
    },
  });

  const board = fastify({ routerOptions: { maxParamLength: 500 } });
  acceptJsonBodies(board);
  board.addHook('onSend', async (_request, reply, payload) => {
    const isPage = typeof payload === 'string' && String(reply.getHeader('content-type')).startsWith('text/html');
    // The page links to Google Fonts.
    return isPage ? payload.replace(OUTSIDE_LINK, '') : payload;
  });
  await board.register(serverAdapter.registerPlugin(), { prefix: basePath });
  await board.ready();
  return board;
}
