import { type Engine, type Logger, openEngine } from '@gleaner/engine';
import { readSettings } from '@gleaner/schema';
import { fleetVariables, track } from '@gleaner/testing';
import { startApi } from '../src/index.ts';

export interface TestServer {
  url: string;
  engine: Engine;
  /** Every line that was logged, as JSON. */
  logs: string[];
  stop(): Promise<void>;
}

/** An API on a free port, without a worker. Servers that share a Redis must share `GLEANER_DATA_DIR`. */
export async function startServer(redisUrl: string, env: Record<string, string> = {}): Promise<TestServer> {
  const logs: string[] = [];
  const writer = (level: string) => (fields: object, msg: string) =>
    logs.push(JSON.stringify({ level, ...fields, msg }));
  const log: Logger = { debug: writer('debug'), info: writer('info'), warn: writer('warn'), error: writer('error') };
  const settings = readSettings(fleetVariables({ GLEANER_WORKER_THREADS: '1', ...env }));
  const engine = await openEngine(settings, redisUrl, log);
  track(engine, () => engine.close());
  const api = await startApi(engine);
  return track({ ...api, engine, logs }, () => api.stop());
}
