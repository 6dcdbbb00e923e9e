import { Refused } from '@gleaner/retry';
import { contentSignalsFor, deniedBy, type RobotsRules } from '@gleaner/robots';
import { blankRecord, type CrawlOptions } from '@gleaner/schema';
import type { Result } from '../page.ts';

// Robots headers, robots meta tags and Content-Signal: always reported, and obeyed if the crawl asks for that.

type Obey = Pick<CrawlOptions, 'obey'>;

function objection({ obey }: Obey, directives: string[], signals: Record<string, boolean>): string | null {
  if (obey.includes('noindex') && directives.includes('noindex')) return 'The page is marked noindex.';
  const refused = obey.find((use) => signals[use] === false);
  return refused ? `Its Content-Signal says ${refused}=no.` : null;
}

export function requireAllowed(rules: RobotsRules, url: URL): void {
  const rule = deniedBy(rules, url);
  if (rule !== null)
    throw new Refused({ outcome: 'robots_denied', reason: `robots.txt forbids it (${rule}).`, transient: false });
}

/** What robots.txt signals is known before the request, so a refused page is never asked for. */
export function requireSignals(options: Obey, rules: RobotsRules, url: URL): void {
  const reason = options.obey.length > 0 && objection(options, [], contentSignalsFor(rules, url));
  if (reason) throw new Refused({ outcome: 'robots_denied', reason, transient: false });
}

export function applyDirectives(
  options: Obey,
  { record, trail }: Result,
  contentSignals: Record<string, boolean>,
): Result {
  const directives = trail?.directives ?? [];
  if (directives.length + Object.keys(contentSignals).length === 0) return { record, trail };
  const robots = { directives, contentSignals };
  const reason = objection(options, directives, contentSignals);
  if (!reason) return { record: { ...record, robots }, trail };

  const { url, status, contentType } = record;
  return {
    record: { ...blankRecord(url, 'robots_denied', reason), status, contentType, robots },
    trail: { links: [], ...trail, directives },
  };
}

export function followableLinks({ obey }: Obey, trail: Result['trail']): string[] {
  return !trail || (obey.includes('nofollow') && trail.directives.includes('nofollow')) ? [] : trail.links;
}
