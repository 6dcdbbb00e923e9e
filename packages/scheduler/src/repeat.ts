import { Alarm, type Logger } from '@gleaner/engine';
import { messageOf } from '@gleaner/schema';

export interface Stoppable {
  stop(): Promise<void>;
}

/** Runs a duty now and then again and again, never twice at once. A failure is logged once until the duty recovers. */
export function repeat(name: string, everyMs: number, log: Logger, duty: () => Promise<void>): Stoppable {
  const alarm = new Alarm();
  let stopped = false;
  const loop = (async () => {
    for (let failing = false; !stopped; await alarm.wait(everyMs)) {
      try {
        await duty();
        failing = false;
      } catch (error) {
        if (!failing && !stopped)
          log.warn({ duty: name, error: messageOf(error) }, 'a duty failed, and will be tried again');
        failing = true;
      }
    }
  })();
  return {
    stop() {
      stopped = true;
      alarm.ring();
      return loop;
    },
  };
}
