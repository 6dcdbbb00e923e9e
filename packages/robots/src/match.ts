import { matchesWildcard } from '@gleaner/urls';
import { piecesOf, targetOf } from './path-pattern.ts';
import type { RobotsRules } from './rules.ts';

interface Rule {
  pattern: string;
  pieces: string[];
  allows: boolean;
  /** The longest pattern wins, and allow wins a tie (RFC 9309 section 2.2.2). */
  rank: number;
}

/** Rules by their text up to the first star, so that a URL meets only those that begin as it does. */
interface RuleIndex {
  byPrefix: Map<string, Rule[]>;
  prefixLengths: number[];
}

/**
 * The most characters that one URL may be searched for, over all rules with a star: some tens of milliseconds. A full
 * file of such rules reaches it only with a URL of several hundred characters that nearly all of them could match.
 */
const MAX_SEARCHED = 10_000_000;

const indexes = new WeakMap<RobotsRules, RuleIndex>();

function buildIndex(rules: RobotsRules): RuleIndex {
  const byPrefix = new Map<string, Rule[]>();
  for (const allows of [true, false]) {
    for (const pattern of new Set(allows ? rules.allow : rules.disallow)) {
      const pieces = piecesOf(pattern);
      const prefix = pieces[0] ?? '';
      const rule = { pattern, pieces, allows, rank: pattern.length * 2 + Number(allows) };
      if (!byPrefix.get(prefix)?.push(rule)) byPrefix.set(prefix, [rule]);
    }
  }
  const index = { byPrefix, prefixLengths: [...new Set([...byPrefix.keys()].map((prefix) => prefix.length))] };
  indexes.set(rules, index);
  return index;
}

/** The rule that forbids the URL, such as `Disallow: /private/`, or null. Quickest when `rules` is reused. */
export function deniedBy(rules: RobotsRules, url: URL): string | null {
  if (rules.disallow.length === 0) return null;
  const target = targetOf(url);
  if (target === '/robots.txt') return null;

  const { byPrefix, prefixLengths } = indexes.get(rules) ?? buildIndex(rules);
  let best: Rule | undefined;
  let searched = 0;
  for (const length of prefixLengths) {
    if (length > target.length) continue;
    for (const rule of byPrefix.get(target.slice(0, length)) ?? []) {
      if (rule.rank <= (best?.rank ?? 0)) continue;
      if (rule.pieces.length > 2) searched += target.length;
      if (searched > MAX_SEARCHED) return 'too many wildcard rules to check for a URL this long';
      if (matchesWildcard(rule.pieces, target)) best = rule;
    }
  }
  return best && !best.allows ? `Disallow: ${best.pattern}` : null;
}
