import type { LinkRule } from './rule.ts';

/** By `include`, `exclude` and `patterns`. */
export const filtered: LinkRule<'scope'> = ({ url, place }, settings) =>
  place === 'attachment' || settings.passesFilters(url) ? undefined : 'scope';
