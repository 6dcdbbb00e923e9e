import { isDocument, sniff, unsupportedReason } from '@gleaner/extraction/sniff';
import { KIND } from '@gleaner/frontier';
import { Refused } from '@gleaner/retry';
import { isListing } from '@gleaner/robots';
import type { ReplyClass } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { NOT_TAKEN, type Wish, wishesFor } from '../documents.ts';
import { contentTypeOf, planRetry, statusRefusal } from '../failure.ts';
import type { Arrival, Page } from '../page.ts';
import { reusableCopy } from '../reuse.ts';

/** The statuses that walls answer with. Their bodies are read, to tell a wall from an error. */
const WALL_STATUSES = new Set([401, 402, 403, 429, 503]);
const NOT_NEEDED: ReplyClass = { kind: 'unread', outcome: 'ok', reason: null };

type Classifying = Pick<CrawlContext, 'options' | 'optionsHash' | 'plugins'>;

/** Says what a reply is, and so how much of it the crawl wants. Throws `Refused` for a plain error. */
export async function classify(arrival: Arrival, page: Page, crawl: Classifying): Promise<ReplyClass> {
  const { response, url } = arrival;
  const { options, plugins } = crawl;
  if (response.status < 200 || response.status >= 300) return classifyFailure(arrival, page, crawl);

  const head = await response.head();
  // A crawl that takes nothing but its `urls` reads a sitemap as any file.
  const takesListed = page.lease.kind === KIND.start && (options.follow || options.sitemaps);
  if (takesListed && isListing(head, url)) return { kind: 'listing' };

  const contentType = response.headers['content-type'] ?? null;
  const type = sniff(head, contentType);
  if (isDocument(type)) return classifyDocument({ kind: 'document', type }, wishesFor(options, page.lease.kind, type));
  if (type === 'unsupported') {
    if (!plugins.reads(contentTypeOf(response) ?? ''))
      return { kind: 'unread', outcome: 'unsupported_type', reason: unsupportedReason(contentType) };
    return options.content === 'none' ? NOT_NEEDED : { kind: 'foreign' };
  }
  const mayLeadOn = type === 'html' || Boolean(response.headers['refresh']);
  return options.content === 'none' && !mayLeadOn ? NOT_NEEDED : { kind: 'page', type };
}

function classifyDocument(document: ReplyClass, wishes: Wish[]): ReplyClass {
  if (!wishes.some(({ takes }) => takes)) return { kind: 'unread', outcome: 'unsupported_type', reason: NOT_TAKEN };
  const isOnlyListed = ({ takes, text, original }: Wish): boolean => takes && !text && !original;
  return wishes.every(isOnlyListed) ? NOT_NEEDED : document;
}

function classifyFailure(arrival: Arrival, page: Page, { options, optionsHash }: Classifying): ReplyClass {
  const copy = reusableCopy(arrival, optionsHash);
  if (copy) return { kind: 'unchanged', copy };
  const refusal = statusRefusal(arrival);
  const mayBeWall = WALL_STATUSES.has(arrival.response.status) && refusal.contentType === 'text/html';
  if (!mayBeWall || planRetry(options.retry, page, refusal)) throw new Refused(refusal);
  return { kind: 'errorPage', refusal };
}
