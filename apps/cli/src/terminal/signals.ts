import { showStatus } from './streams.ts';

/** Aborts at the first Ctrl-C, SIGTERM or hang-up, so that the command can stop cleanly. A second one ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const onSignal = (name: NodeJS.Signals): void => {
    // A closing terminal can send its hang-up twice.
    if (controller.signal.aborted && name !== 'SIGHUP') {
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
