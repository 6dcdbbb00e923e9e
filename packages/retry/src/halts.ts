import type { Outcome } from '@gleaner/schema';
import type { Failure } from './retry.ts';

// The two ways in which a visit stops short, besides a FetchError. Both are expected, so neither is an Error.

/** It is not the page's turn. It goes back to its lane, and no attempt is charged. */
export class Postponed {
  constructor(readonly holdMs: number) {}
}

export interface Refusal extends Failure {
  outcome: Outcome;
  reason: string;
  status?: number;
  contentType?: string | null;
  /** The whole origin is out of reach, after this many tries: its other pages get the same outcome. */
  originAttempts?: number;
}

/** The page cannot be had, now or for good. */
export class Refused {
  constructor(readonly refusal: Refusal) {}
}
