import { Refused } from '@gleaner/retry';

/** Any page may be to blame, or none, so each that was open gets another attempt. */
export function browserLost(): Refused {
  return new Refused({ outcome: 'unreadable', reason: 'The browser stopped while it had the page.', transient: true });
}

export function refused(outcome: 'unreadable' | 'too_large' | 'timeout', reason: string): Refused {
  return new Refused({ outcome, reason, transient: false });
}
