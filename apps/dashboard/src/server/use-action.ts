import { useRef, useState } from 'preact/hooks';
import { watchForRefusal } from './key.ts';

export interface Action {
  busy: boolean;
  error: Error | undefined;
  /** Does nothing while an earlier call is under way, so a double click acts once. */
  run: (work: () => Promise<unknown>) => void;
  /** Takes the error away, once the user has changed what caused it. */
  dismiss: () => void;
}

/** Something that the user asked of the server. `after` is called however it ends. */
export function useAction(after?: () => void): Action {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const running = useRef(false);
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      watchForRefusal(error);
      setState({ busy: false, error: error as Error });
    }
    running.current = false;
    after?.();
  };
  const dismiss = (): void => setState(({ busy }) => ({ busy }));
  return { busy: state.busy, error: state.error, run: (work) => void run(work), dismiss };
}
