import { parseSignals } from './content-signals.ts';
import { normalizePattern } from './path-pattern.ts';
import { ownToken, productToken } from './product-token.ts';
import type { RobotsRules } from './rules.ts';

/** RFC 9309 section 2.5. */
export const MAX_ROBOTS_BYTES = 500 * 1024;
const MAX_CRAWL_DELAY_MS = 86_400_000;
const MAX_SIGNAL_LINES = 500;

type Audience = 'us' | 'anyone';
type Field = 'user-agent' | 'allow' | 'disallow' | 'crawl-delay' | 'content-signal' | 'sitemap';

/** The misspellings are those that Google accepts, which site owners therefore never notice. */
const FIELDS: [Field, RegExp][] = [
  ['user-agent', /^user[- ]?agent/i],
  ['allow', /^allow/i],
  ['disallow', /^(?:diss?all?ow|diasllow|disallaw)/i],
  ['crawl-delay', /^crawl[- ]?delay/i],
  ['content-signal', /^content-signals?/i],
  ['sitemap', /^site-?map/i],
];

/** `String.trim` would also take 0xA0, which here is a byte of a UTF-8 character. */
function trimBlanks(octets: string): string {
  let start = 0;
  let end = octets.length;
  while (start < end && octets.charCodeAt(start) <= 0x20) start++;
  while (end > start && octets.charCodeAt(end - 1) <= 0x20) end--;
  return octets.slice(start, end);
}

/** Rules are compared as octets, so the file is read as such and no byte in it can be invalid. */
function* recordsOf(bytes: Uint8Array): Generator<[Field, string]> {
  const octets = Buffer.from(bytes.subarray(0, MAX_ROBOTS_BYTES)).toString('latin1');
  const lines = octets.replace(/^\xef(?:\xbb\xbf?)?/, '').split(/[\r\n]+/);
  // Half a rule would match more than its author meant.
  if (bytes.length >= MAX_ROBOTS_BYTES) lines.pop();
  for (const line of lines) {
    const text = trimBlanks(line.split('#', 1)[0] ?? '');
    for (const [field, name] of FIELDS) {
      const found = name.exec(text);
      if (!found) continue;
      // A forgotten colon is forgiven where one word follows.
      const separator = /^[ \t]*:|^[ \t]+(?=[^ \t]+$)/.exec(text.slice(found[0].length));
      if (separator) yield [field, trimBlanks(text.slice(found[0].length + separator[0].length))];
      break;
    }
  }
}

function addRecord(rules: RobotsRules, field: Field, value: string): void {
  if (field === 'allow' || field === 'disallow') {
    if (/^[/*]/.test(value)) rules[field].push(normalizePattern(value));
  } else if (field === 'crawl-delay') {
    const delayMs = Math.round(Number.parseFloat(value.replace(',', '.')) * 1000);
    if (delayMs > rules.crawlDelayMs) rules.crawlDelayMs = Math.min(delayMs, MAX_CRAWL_DELAY_MS);
  } else if (rules.contentSignals.length < MAX_SIGNAL_LINES) {
    const path = /^[/*][^ \t]*/.exec(value)?.[0] ?? '';
    rules.contentSignals.push({ path: normalizePattern(path), signals: parseSignals(value.slice(path.length)) });
  }
}

/** Reads a robots.txt by RFC 9309 and keeps what applies to `userAgent`. Any bytes are accepted. */
export function parseRobots(bytes: Uint8Array, userAgent: string): RobotsRules {
  const token = ownToken(userAgent);
  const sitemaps = new Set<string>();
  const blank = (): RobotsRules => ({ allow: [], disallow: [], crawlDelayMs: 0, sitemaps: [], contentSignals: [] });
  const rules = { us: blank(), anyone: blank() };
  let named = false;
  // Only a rule ends a group's list of agents (section 2.2.4), but a delay or signal is meant for the agents right
  // above it. One that stands before any group is meant for all.
  const group = new Set<Audience>();
  const justAbove = new Set<Audience>(['us', 'anyone']);
  let groupHasRules = false;
  let afterAgent = false;

  for (const [field, value] of recordsOf(bytes)) {
    if (field === 'sitemap') {
      if (value) sitemaps.add(Buffer.from(value, 'latin1').toString());
    } else if (field === 'user-agent') {
      if (groupHasRules) group.clear();
      if (!afterAgent) justAbove.clear();
      groupHasRules = false;
      afterAgent = true;
      const audience = /^\*(?:\s|$)/.test(value) ? 'anyone' : token && productToken(value) === token ? 'us' : null;
      if (!audience) continue;
      named ||= audience === 'us';
      group.add(audience);
      justAbove.add(audience);
    } else {
      const isRule = field === 'allow' || field === 'disallow';
      groupHasRules ||= isRule;
      afterAgent = false;
      for (const audience of groupHasRules ? group : justAbove) addRecord(rules[audience], field, value);
    }
  }
  return { ...rules[named ? 'us' : 'anyone'], sitemaps: [...sitemaps] };
}
