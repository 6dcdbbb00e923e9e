import { useEffect, useRef, useState } from 'preact/hooks';
import { watchForRefusal } from './key.ts';

export interface Loaded<T> {
  /** The last answer. It outlasts a failure to refresh it. */
  value: T | undefined;
  error: Error | undefined;
  reload: () => void;
}

const RETRY_MS = 3000;

type Interval<T> = number | ((value: T) => number | undefined);

/**
 * Loads a value, anew when `keys` change, and refreshes it at an interval while the tab is visible. Views poll and hold
 * no event stream, since a browser has only six connections to a server for all of its tabs.
 */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, keys: unknown[], every?: Interval<T>): Loaded<T> {
  const key = JSON.stringify(keys);
  const [state, setState] = useState<{ key: string; value?: T | undefined; error?: Error }>({ key });
  const [round, setRound] = useState(0);
  const latest = useRef({ load, every });
  latest.current = { load, every };

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let timer: ReturnType<typeof setTimeout>;
    const refresh = (): void => {
      if (document.hidden) document.addEventListener('visibilitychange', refresh, { once: true, signal });
      else void run();
    };
    const run = async (): Promise<void> => {
      let waitMs: number | undefined;
      try {
        const value = await latest.current.load(signal);
        if (signal.aborted) return;
        setState({ key, value });
        const { every } = latest.current;
        waitMs = typeof every === 'function' ? every(value) : every;
      } catch (thrown) {
        if (signal.aborted) return;
        watchForRefusal(thrown);
        const error = thrown as Error & { code?: string };
        const final = error.code === 'not_found' || error.code === 'invalid';
        setState((last) => ({ key, error, value: last.key === key && !final ? last.value : undefined }));
        if (!final) waitMs = RETRY_MS;
      }
      if (waitMs !== undefined) timer = setTimeout(refresh, waitMs);
    };
    void run();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [key, round]);

  const current = state.key === key ? state : undefined;
  return { value: current?.value, error: current?.error, reload: () => setRound((last) => last + 1) };
}
