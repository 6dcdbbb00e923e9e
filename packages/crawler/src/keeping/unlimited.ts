import type { Limiter } from '../permit.ts';

/** For a crawl that sends nothing. It neither waits for a host's budget nor takes from it. */
export const UNLIMITED: Limiter = {
  acquire: async (_use, { want, name }) => ({
    permits: Array.from({ length: want }, (_, index) => `${name}.${index + 1}`),
    retryInMs: 0,
  }),
  takeToken: async () => ({ taken: true, waitMs: 0, gapMs: 0 }),
  release: async () => false,
  renew: async () => {},
  capOf: () => undefined,
};
