import type { Crawl, Outcome } from '@gleaner/schema';
import { limitInWords } from '../crawls/summary.tsx';
import type { Values } from '../forms/draft.ts';
import { capitalized, count, plural } from '../ui/format.ts';

/** Something that kept pages from being read, and what can be done about it. */
export interface Advice {
  /** Backticks mark code. */
  text: string;
  /** The pages that it is about. */
  outcome?: Outcome;
  /** The options of a run that would do better. */
  request?: Values;
}

const RETRY = 'Retry asks for them again.';
const LOGIN = 'Run again with a login or a cookie file, under "Login and proxy".';

/** It completes "3 pages". An outcome that is as it should be, such as `redirect`, has none. */
const BY_OUTCOME: Partial<Record<Outcome, string>> = {
  blocked_address: 'had a private address. To allow it, start the server with `--allow-network` and its range.',
  login_required: `asked for a login. ${LOGIN}`,
  paywall: `asked for a subscription. ${LOGIN}`,
  consent_required: 'only asked for consent. Run again with the cookie that the site sets once you agree.',
  bot_wall: "answered with a check for robots. Try a lower speed, or ask the site's owner to let Gleaner in.",
  needs_javascript: 'needed a browser. Install Chromium where a worker runs, and leave "Render" on auto.',
  robots_denied: "may not be read, by the site's own rules. Only its owner can change those.",
  robots_unreachable: `waited in vain for the site's robots.txt. ${RETRY}`,
  network_error: `could not be reached. Check the address and the network. ${RETRY}`,
  timeout: 'took too long. Retry, or run again with a longer timeout.',
  http_error: 'answered with an error. A 404 is a dead link on the site; for the others, a retry may help.',
  too_large: 'went over the size limit. Run again with more under "Max bytes".',
  not_kept: 'had no kept response. Only a crawl of the site itself can read them.',
  invalid_url: 'had no valid URL. Correct the start URLs.',
  plugin_error: 'made a plug-in fail. Repair it, and retry.',
  deadline: 'still waited when the deadline came. Retry goes on from there.',
  cancelled: 'still waited when the crawl was cancelled. Retry goes on from there.',
};

/** The pages that a crawl leaves when it fails are `cancelled` too. */
const AFTER_FAILURE = {
  cancelled:
    'still waited when the crawl failed. Retry once the cause is gone, or run again with another login or options.',
};

/** What to do about an ended crawl, with what cost the most pages first. */
export function adviceFor(crawl: Crawl): Advice[] {
  const { status, outcomes, leftOut, options, counts, urlCount } = crawl;
  const found: [pages: number, Advice][] = [];
  const texts = { ...BY_OUTCOME, ...(status === 'failed' && AFTER_FAILURE) };
  for (const [outcome, text] of Object.entries(texts) as [Outcome, string][]) {
    const pages = outcomes[outcome] ?? 0;
    const remedy = outcome === 'not_kept' && { request: {} };
    if (pages > 0) found.push([pages, { text: `${plural(pages, 'page')} ${text}`, outcome, ...remedy }]);
  }
  if (leftOut.limit > 0) {
    const text = `${capitalized(limitInWords(crawl))} kept out at least ${count(leftOut.limit)} more.`;
    const limit = Math.max(options.limit, roundLimit(counts.total + leftOut.limit));
    found.push([leftOut.limit, { text, request: { limit } }]);
  }
  if (leftOut.depth > 0) {
    const text = `The depth of ${count(options.depth)} kept out at least ${plural(leftOut.depth, 'page')}.`;
    found.push([leftOut.depth, { text, request: { depth: options.depth + 1 } }]);
  }
  const readOnlyStart = counts.total - (outcomes.redirect ?? 0) <= urlCount;
  if (readOnlyStart && leftOut.scope > 0 && options.scope === 'path' && options.follow) {
    const text = "No link was followed: all lead out of the start URL's folder, or were filtered out.";
    found.push([leftOut.scope, { text, request: { scope: 'host' } }]);
  }
  return found.sort(([a], [b]) => b - a).map(([, advice]) => advice);
}

/** The pages that were kept out lead to others, so the next limit leaves room. */
const roundLimit = (known: number): number => Math.min(10 ** Math.ceil(Math.log10(2 * known)), 100_000_000);
