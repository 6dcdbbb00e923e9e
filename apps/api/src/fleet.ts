import { GleanerError, messageOf, workerReportSchema } from '@gleaner/schema';
import * as z from 'zod';
import type { Api } from './api.ts';

const tag = 'Operations';
const okSchema = z.object({ status: z.literal('ok') });

export function addFleetRoutes(api: Api): void {
  const { engine } = api;
  api.route({
    method: 'GET',
    path: '/api/v1/workers',
    tag,
    summary: 'List the live workers and their load',
    reply: z.object({ workers: z.array(workerReportSchema) }),
    handle: async () => ({ workers: await engine.fleet.workers() }),
  });
  api.route({
    method: 'GET',
    path: '/healthz',
    tag,
    summary: 'Check that the process is alive',
    open: true,
    reply: okSchema,
    handle: () => ({ status: 'ok' }),
  });
  api.route({
    method: 'GET',
    path: '/readyz',
    tag,
    summary: 'Check that Redis and the store answer',
    description:
      'Answers 503 with the cause if not. It needs no worker: crawls wait until one comes. If there are workers, one of them must have the store too.',
    open: true,
    reply: okSchema.extend({ workersWithoutStore: z.int().optional().describe('Absent if there are none') }),
    async handle() {
      await engine.checkReady().catch((error: unknown) => {
        engine.log.warn({ error: messageOf(error) }, 'not ready');
        // Anyone may ask, so the answer names no address.
        const part = messageOf(error).startsWith('Redis') ? 'Redis' : 'The store';
        throw new GleanerError(
          'unavailable',
          `${part} is unreachable or cannot serve. The server's log has the cause.`,
        );
      });
      const workers = await engine.fleet.workers().catch(() => {
        throw new GleanerError('unavailable', 'Redis is unreachable or cannot serve.');
      });
      const workersWithoutStore = workers.filter(({ storeError }) => storeError).length;
      if (workersWithoutStore === 0) return { status: 'ok' };
      if (workersWithoutStore < workers.length) return { status: 'ok', workersWithoutStore };
      throw new GleanerError('unavailable', 'The store cannot be used by any worker. /api/v1/workers has the cause.');
    },
  });
}
