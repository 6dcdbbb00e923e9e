import { surveyNotes } from '@gleaner/results/explaining';
import { count, shortened, tallied } from '@gleaner/results/wording';
import {
  type Crawl,
  type CrawlService,
  groupOf,
  type Held,
  type Outcome,
  type PageRecord,
  type Role,
} from '@gleaner/schema';

const EXAMPLES_AN_OUTCOME = 3;

export type Example = Pick<PageRecord, 'url' | 'outcome' | 'reason'>;

/** Counts the records that were delivered, and keeps the first few of each outcome that needs a reason. */
export class Tally {
  readonly outcomes: Crawl['outcomes'] = {};
  readonly examples: Example[] = [];
  total = 0;
  private readonly roles: Partial<Record<Role, number>> = {};
  private readonly duplicates = new Set<string>();
  private files = { number: 0, folder: '' };

  add({ url, outcome, role, duplicateOf, reason, file }: PageRecord): void {
    if (role) this.roles[role] = (this.roles[role] ?? 0) + 1;
    if (duplicateOf) this.duplicates.add(url);
    // An original lies at FOLDER/NAME/HASH.
    if (file) this.files = { number: this.files.number + 1, folder: file.location.replace(/[^/]*\/[^/]*$/, '') };
    const number = (this.outcomes[outcome] ?? 0) + 1;
    this.outcomes[outcome] = number;
    this.total++;
    if (outcome !== 'ok' && outcome !== 'auxiliary' && number <= EXAMPLES_AN_OUTCOME)
      this.examples.push({ url, outcome, reason });
  }

  originals(): string[] {
    const { number, folder } = this.files;
    return number > 0 ? [`Kept ${count(number, 'original')} in ${folder}`] : [];
  }

  /** What a crawl read, and did not take as content. */
  setAside(): string[] {
    const { size } = this.duplicates;
    const parts = [
      size > 0 && count(size, 'duplicate'),
      this.outcomes.auxiliary && `auxiliary pages (${tallied(this.roles)})`,
    ];
    const named = parts.filter(Boolean);
    return named.length > 0 ? [`Set aside: ${named.join(' and ')}; --everything takes them.`] : [];
  }

  /** Redirects are routine, unless they led to nothing. */
  reasons(): string[] {
    const rank = (outcome: Outcome): string => `${groupOf(outcome)} ${outcome}`;
    return this.examples
      .filter(({ outcome }) => outcome !== 'redirect' || !this.outcomes.ok)
      .sort((a, b) => (a.outcome === b.outcome ? 0 : rank(a.outcome) < rank(b.outcome) ? -1 : 1))
      .map(({ url, outcome, reason }) => `  ${outcome}  ${shortened(url, 200)}  ${shortened(reason ?? '', 400)}`);
  }
}

/** What a crawl left out, and what changed since its baseline. */
export function crawlNotes(
  { leftOut, options, stoppedBy, changes, error, held, failedSitemaps }: Crawl,
  groups: string[] = [],
): string[] {
  const causes = [
    [
      leftOut.scope,
      `outside --scope ${options.scope}${options.include.length + options.exclude.length ? ' or the filters' : ''}`,
    ],
    [leftOut.depth, `beyond --depth ${options.depth}`],
    [leftOut.limit, `over --limit ${options.limit}`],
    [leftOut.trap, 'in endless patterns, such as calendars'],
    [leftOut['pattern'] ?? 0, 'in patterns that led to no content'],
    [leftOut.action, 'that would act, such as to log out or delete'],
    [leftOut['language'] ?? 0, 'in other --languages'],
    [leftOut['plugin'] ?? 0, 'by a plug-in'],
  ] as const;
  const left = causes.filter(([number]) => number > 0).map(([number, cause]) => `${count(number, 'URL')} ${cause}`);
  const { added = 0, changed = 0, removed = 0, unchanged = 0 } = changes;
  const compared = Object.entries({ added, changed, removed, unchanged }).map(
    ([name, number]) => `${count(number)} ${name}`,
  );
  return [
    error !== null && `It failed: ${error}`,
    left.length > 0 && `Left out: ${left.join(', ')}.`,
    ...groups,
    stoppedBy === 'deadline' && 'Stopped at --deadline.',
    options.baseline !== null && `Changes: ${compared.join(', ')}.`,
    held !== null && heldNote(held),
    ...failedSitemaps.map(
      ({ url, reason }) => `A sitemap failed, so pages may be missing: ${shortened(url, 200)}  ${reason}`,
    ),
  ].filter((line) => line !== false);
}

/** The large groups that were left out, and near copies. A summary does without them if they cannot be had. */
export async function groupNotes(crawls: CrawlService, { id }: Crawl): Promise<string[]> {
  const survey = await crawls.survey(id).catch(() => null);
  return survey ? surveyNotes(survey) : [];
}

function heldNote({ cause, reason, added, changed, removed }: Held): string {
  const changes = tallied({ added, changed, removed });
  const kept = changes ? `Held back, so that the last good copy stays: ${changes}.` : 'The last good copy stays.';
  const advice =
    cause === 'unread' ? 'Check the site and the login.' : 'If the site has really changed so, use --accept-changes.';
  return `${reason} ${kept} ${advice}`;
}

export function headline(
  verb: string,
  noun: string,
  { total, outcomes }: Pick<Tally, 'total' | 'outcomes'>,
  time: string,
): string {
  return `${verb} ${count(total, noun)} in ${time}${total > 0 ? `: ${tallied(outcomes)}` : ''}.`;
}
