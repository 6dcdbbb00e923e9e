import { KIND, type Kind } from '@gleaner/frontier';
import { Refused } from '@gleaner/retry';
import { isWeb } from '@gleaner/urls';
import type { LinkSieve } from './links/sieve.ts';
import type { Chain, Note, Page } from './page.ts';

// A page's redirects are kept in its note, so one that must wait for its turn goes on from where it was.

const MAX_REDIRECTS = 10;

/** Where the redirects have led so far. */
export const currentUrl = ({ note, url }: Pick<Page, 'note' | 'url'>): URL =>
  note.chain ? new URL(note.chain.url) : url;

export function extendChain(note: Note, request: string, next: URL, status: number): Chain {
  const chain = (note.chain ??= { url: '', asked: [], cookies: [], status });
  chain.url = next.href;
  chain.asked.push(request);
  if (chain.asked.length + note.hops > MAX_REDIRECTS)
    throw endChain(note, `It redirects more than ${MAX_REDIRECTS} times.`);
  return chain;
}

/** The outcome belongs to the page that was asked for, since there is no page at the end. */
export function endChain(note: Note, reason: string): Refused {
  const status = note.chain?.status;
  note.chain = undefined;
  return new Refused({ outcome: 'too_many_redirects', reason, status, transient: false });
}

/** Only a page that was admitted for being in scope has to stay in it, and only a start URL that acts may go on acting. */
export async function mayRedirectTo(
  sieve: LinkSieve,
  { lease, url: from }: Pick<Page, 'lease' | 'url'>,
  to: URL,
): Promise<boolean> {
  if (!isWeb(to)) return false;
  if (sieve.acts(to)) return lease.kind === KIND.start && sieve.acts(from);
  if (lease.kind !== KIND.page) return true;
  return sieve.kindOf(to) !== null && (await sieve.pluginsAllow(to.href));
}

export function kindOfTarget(sieve: LinkSieve, source: Kind, url: URL): Kind {
  return source === KIND.page ? (sieve.kindOf(url) ?? KIND.page) : source;
}
