import { Console } from 'node:console';
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '@gleaner/schema';
import { callersOf } from './hooks.ts';
import { manifestOf } from './manifest.ts';
import type { Call, Reply, ThreadData } from './messages.ts';
import type { Plugin } from './types.ts';

// What a plug-in prints must not mix with the results on stdout.
globalThis.console = new Console(process.stderr);
process.stdout.write = process.stderr.write.bind(process.stderr);

const { moduleUrl, running } = workerData as ThreadData;
const { default: plugin } = (await import(moduleUrl)) as { default: Plugin };
const manifest = manifestOf(plugin);
const callers = await callersOf(plugin);
const reply = (message: Reply): void => parentPort!.postMessage(message);

parentPort!.on('message', ({ id, hook, input }: Call) => {
  const timer = setTimeout(
    () => reply({ id, error: `it took more than its timeoutMs of ${manifest.timeoutMs}` }),
    manifest.timeoutMs,
  );
  Atomics.store(running, 0, id);
  const result = (callers[hook] as (input: unknown) => Promise<unknown>)(input);
  Atomics.store(running, 0, 0);
  void result
    .then(
      (output) => reply({ id, output }),
      (error: unknown) => reply({ id, error: messageOf(error) }),
    )
    .finally(() => clearTimeout(timer));
});
reply({ manifest });
