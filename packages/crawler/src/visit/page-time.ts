import type { Visit } from './visit.ts';

// What `pageTimeoutMs` counts: a page's requests and the pauses before its retries, but not the wait for its turn.

export function timeSpent({ note, firstAskedAt }: Visit): number {
  const inThisLease = firstAskedAt === undefined ? 0 : performance.now() - firstAskedAt;
  return (note.spentMs ?? 0) + Math.round(inThisLease);
}

export function timeLeft(visit: Visit): number {
  return (visit.crawl.options.pageTimeoutMs ?? Infinity) - timeSpent(visit);
}
