import type { Engine } from '@gleaner/engine';
import { addEventRoute } from './crawls/events.ts';
import { addCrawlRoutes } from './crawls/routes.ts';
import { addDocumentRoutes } from './documents.ts';
import { addFirecrawlRoutes } from './firecrawl/routes.ts';
import { addFleetRoutes } from './fleet.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listen.ts';
import { addScheduleRoutes } from './schedules/routes.ts';

export interface RunningApi {
  url: string;
  /** Refuses new requests, ends event streams and waits, and lets other replies finish. */
  stop(): Promise<void>;
}

export async function startApi(engine: Engine): Promise<RunningApi> {
  const { api, shutdown } = createApp(engine);

  addCrawlRoutes(api);
  addEventRoute(api);
  addDocumentRoutes(api);
  addFleetRoutes(api);
  addScheduleRoutes(api);
  addFirecrawlRoutes(api);

  return { url: await listen(api.app, engine.settings), stop: () => shutdown.stop() };
}
