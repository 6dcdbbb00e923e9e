import { isTrap } from '../traps.ts';
import type { LinkRule } from './rule.ts';

/** One of a family of URLs that never ends, such as a calendar's. */
export const endless: LinkRule<'trap'> = ({ url, place }) =>
  place !== 'attachment' && isTrap(url) ? 'trap' : undefined;
