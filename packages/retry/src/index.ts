export { decideRetry, type Failure, isTransientStatus, type RetryDecision, type Tries } from './retry.ts';
export { parseRetryAfter } from './retry-after.ts';
export { Postponed, type Refusal, Refused } from './halts.ts';
export { unlessAborted } from './unless-aborted.ts';
