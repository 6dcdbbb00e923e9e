export { decideRetry, type Failure, isTransientStatus, type RetryDecision, type Tries } from './retry.ts';
export { parseRetryAfter } from './retry-after.ts';
