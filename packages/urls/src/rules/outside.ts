import type { LinkRule } from './rule.ts';

export const outside: LinkRule<'scope'> = ({ place }) => (place === 'outside' ? 'scope' : undefined);
