import { showStatus } from './streams.ts';

/** `timeout` sends its signal twice in a row, to its child and to the child's group. */
const ECHO_MS = 1000;

let first: { name: NodeJS.Signals; at: number } | undefined;

/** Whether a program or a closing terminal stopped the command, so that nobody is there to read how to go on. */
export const stoppedUnattended = (): boolean => first !== undefined && first.name !== 'SIGINT';

/** Aborts at the first Ctrl-C, SIGTERM or hang-up, so that the command can stop cleanly. A second one ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const onSignal = (name: NodeJS.Signals): void => {
    first ??= { name, at: performance.now() };
    // A closing terminal can send its hang-up twice.
    const isEcho = name === 'SIGHUP' || (name === 'SIGTERM' && performance.now() - first.at < ECHO_MS);
    if (controller.signal.aborted && !isEcho) {
      showStatus('');
      process.exit(1);
    }
    controller.abort();
  };
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, onSignal);
  return controller.signal;
}

export function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve())));
}
