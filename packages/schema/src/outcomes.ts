export type OutcomeGroup = 'read' | 'notContent' | 'skipped' | 'failed';

/** Every outcome, with its group and meaning. */
export const OUTCOME_TABLE = {
  ok: ['read', 'The page was read'],
  paywall: ['notContent', 'The content is behind a subscription'],
  login_required: ['notContent', 'The content is behind a login'],
  consent_required: ['notContent', 'The page only asks for consent to cookies or to the use of data'],
  bot_wall: ['notContent', 'The site answered with a check for robots'],
  soft_404: ['notContent', 'The site answered 200, but the page says that it does not exist'],
  needs_javascript: ['notContent', 'The content appears only in a browser'],
  little_content: ['notContent', 'The page has next to no text'],
  auxiliary: ['notContent', 'The page serves the site and is not its content; see `role`'],
  redirect: ['skipped', 'The URL redirects; see `redirectsTo`'],
  robots_denied: ['skipped', 'robots.txt, or a directive that the crawl obeys, forbids the page'],
  unsupported_type: ['skipped', 'The file is of a type that Gleaner does not read'],
  other_language: ['skipped', 'The page declares a language that is not among `languages`'],
  not_kept: [
    'skipped',
    'The crawl that `from` names, or an archive, holds no response for the URL, or not its whole body',
  ],
  cancelled: ['skipped', 'The crawl was cancelled first'],
  invalid_url: ['failed', 'The text is not an http or https URL'],
  blocked_address: ['failed', 'The address guard refused the host'],
  robots_unreachable: ['failed', 'robots.txt still answered 5xx or 429 after about a minute'],
  http_error: ['failed', 'The site answered with an error status'],
  network_error: ['failed', 'The host could not be reached, or the connection broke'],
  timeout: ['failed', 'The fetch outlasted `timeoutMs`'],
  too_large: ['failed', 'The body is larger than `maxBytes`'],
  too_many_redirects: ['failed', 'The redirects loop or go on too long'],
  unreadable: ['failed', 'The body is damaged, or broke or outlasted the extractor'],
  plugin_error: ['failed', 'A hook of a plug-in threw or hung; `reason` names the plug-in'],
  deadline: ['failed', 'The crawl reached `deadlineMs` first'],
} as const satisfies Record<string, readonly [OutcomeGroup, string]>;

export type Outcome = keyof typeof OUTCOME_TABLE;

export const OUTCOMES = Object.keys(OUTCOME_TABLE) as [Outcome, ...Outcome[]];

export function groupOf(outcome: Outcome): OutcomeGroup {
  return OUTCOME_TABLE[outcome][0];
}

/** Whether another try could change the outcome, as once the site or its robots.txt has been repaired. */
export function isRetryable(outcome: Outcome): boolean {
  return !['ok', 'auxiliary', 'redirect', 'unsupported_type', 'other_language', 'invalid_url'].includes(outcome);
}
