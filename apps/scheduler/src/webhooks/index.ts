import type { Engine, LiveState } from '@gleaner/engine';

export class Webhooks {
  constructor(_engine: Engine) {}

  /** Whether every event of the crawl's run has been delivered or given up. Never blocks. */
  tend(_state: LiveState): boolean {
    return true;
  }

  async stop(): Promise<void> {}
}
