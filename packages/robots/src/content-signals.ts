import { matchesWildcard } from '@gleaner/urls';
import { piecesOf, targetOf } from './path-pattern.ts';
import type { RobotsRules } from './rules.ts';

/** Far more than are defined; the bound keeps a site from filling every record with them. */
const MAX_SIGNALS = 16;

/** Reads `search=yes, ai-train=no`. */
export function parseSignals(text: string): Record<string, boolean> {
  const found = text.toLowerCase().matchAll(/(?<![^\s,;])([a-z][a-z-]{0,31}) ?= ?(yes|no)(?![^\s,;])/g);
  return Object.fromEntries([...found].slice(0, MAX_SIGNALS).map(([, name, answer]) => [name, answer === 'yes']));
}

/** What a site permits a page to be used for. A longer path overrides a shorter, and the page's own header both. */
export function contentSignalsFor(rules: RobotsRules, url: URL, header?: string): Record<string, boolean> {
  if (rules.contentSignals.length === 0 && !header) return {};
  const target = targetOf(url);
  const lines = rules.contentSignals
    .filter(({ path }) => matchesWildcard(piecesOf(path), target))
    .sort((a, b) => a.path.length - b.path.length);
  const signals = new Map<string, boolean>();
  for (const stated of [...lines.map((line) => line.signals), parseSignals(header ?? '')]) {
    for (const [name, permitted] of Object.entries(stated)) {
      if (signals.has(name) || signals.size < MAX_SIGNALS) signals.set(name, permitted);
    }
  }
  return Object.fromEntries(signals);
}
