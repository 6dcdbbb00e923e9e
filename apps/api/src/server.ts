import type { Engine } from '@gleaner/engine';
import { addBoardRoutes } from './board/routes.ts';
import { addEventRoute } from './crawls/events.ts';
import { addExportRoute } from './crawls/export.ts';
import { addCrawlRoutes } from './crawls/routes.ts';
import { addSearchRoute } from './crawls/search.ts';
import { addSurveyRoutes } from './crawls/surveys.ts';
import { addDashboardRoutes } from './dashboard/routes.ts';
import { addDocumentRoutes } from './documents.ts';
import { addFirecrawlRoutes } from './firecrawl/routes.ts';
import { addFleetRoutes } from './fleet.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listen.ts';
import { addMcpRoute } from './mcp.ts';
import { addMetricsRoute } from './metrics/routes.ts';
import { addReferenceRoutes } from './reference/routes.ts';
import { addScheduleRoutes } from './schedules/routes.ts';
import { addStepRoutes } from './steps/routes.ts';

export interface RunningApi {
  url: string;
  /** Refuses new requests, ends event streams and waits, and lets other replies finish. */
  stop(): Promise<void>;
}

export async function startApi(engine: Engine): Promise<RunningApi> {
  const { api, shutdown } = createApp(engine);

  addCrawlRoutes(api);
  addEventRoute(api);
  addExportRoute(api);
  addSearchRoute(api);
  addSurveyRoutes(api);
  addDocumentRoutes(api);
  addStepRoutes(api);
  addScheduleRoutes(api);
  addFirecrawlRoutes(api);
  addMcpRoute(api);
  addFleetRoutes(api);
  addMetricsRoute(api);
  addBoardRoutes(api);
  addReferenceRoutes(api);
  addDashboardRoutes(api);

  return { url: await listen(api.app, engine.settings), stop: () => shutdown.stop() };
}
