import { createLogger } from '@gleaner/engine';
import { openRuntime } from '@gleaner/runtime';
import type { Call } from '../arguments/call.ts';
import { settingsOf } from '../arguments/settings.ts';
import { aborted, stopSignal } from '../terminal/signals.ts';
import { print } from '../terminal/streams.ts';

/** `serve`, `api`, `worker` and `scheduler`: runs until a signal, and then lets the work in hand finish. */
export async function runRoles({ command, flags }: Call): Promise<number> {
  const stop = stopSignal();
  const settings = settingsOf(flags);
  const log = await createLogger(settings.logLevel);
  const plays = (role: string): boolean => command === role || command === 'serve';
  const [runtime, api] = await Promise.all([openRuntime(settings, log), plays('api') ? import('@gleaner/api') : null]);
  const { local } = runtime;

  const running: { stop(): Promise<void> }[] = [];
  try {
    // The API goes first, so that a port in use is found before any page is taken.
    const server = await api?.startApi(local.engine);
    if (server) running.push(server);
    if (plays('worker')) running.push(await runtime.startWorker());
    if (plays('scheduler')) running.push(await runtime.startScheduler());
    log.info({ role: command, url: server?.url, redis: local.embedded ? 'embedded' : 'external' }, 'ready');
    if (server) await print(`${server.url}\n`).catch(() => {});
    await aborted(stop);
    log.info({ role: command }, 'stopping');
  } finally {
    await Promise.all(running.map((role) => role.stop())).finally(() => runtime.close());
  }
  log.info({ role: command }, 'stopped');
  return 0;
}
