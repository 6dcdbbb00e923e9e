import { effectOf } from '../actions/index.ts';
import type { LinkRule } from './rule.ts';

/** A crawl only reads, so it asks for nothing that may change the site. */
export const acting: LinkRule<'action'> = ({ url, shownToAct }, { options }) => {
  if (options.followActions) return undefined;
  return shownToAct || effectOf(url) === 'acts' ? 'action' : undefined;
};
