import type { PageRecord } from '@gleaner/schema';

/** Whether a map lists the URL. A page that broke off or timed out may have had a 2xx status, but it did not answer. */
export const isMapped = ({ status, outcome }: PageRecord): boolean =>
  status !== null &&
  (status === 304 || (status >= 200 && status < 300)) &&
  !['redirect', 'network_error', 'timeout'].includes(outcome);
