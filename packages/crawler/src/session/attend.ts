import { KIND } from '@gleaner/frontier';
import type { CrawlContext } from '../crawl-context.ts';
import type { Conclusion, Page } from '../page.ts';
import type { Sender } from '../sender.ts';
import type { Membership } from './membership.ts';
import { Visit } from './visit.ts';

const memberships = new WeakMap<CrawlContext, Promise<Membership>>();

/** A crawl that reads kept responses sends nothing, and so has no session. */
export function visitOf({ url, lease }: Page, crawl: CrawlContext): Visit | undefined {
  if (crawl.options.from !== null) return undefined;
  const isOnlyStart = lease.kind === KIND.start && crawl.urlCount === 1;
  return new Visit(crawl.cookies, { url, isOnlyStart, headersFor: (to) => crawl.headersFor(to) });
}

/** Does a lease's `work` with the crawl's cookies, and logged in if the crawl is to be. */
export async function attend(
  page: Page,
  sender: Sender,
  crawl: CrawlContext,
  work: () => Promise<Conclusion>,
): Promise<Conclusion> {
  const { login } = crawl;
  try {
    if (!login || !sender.visit) return await work();
    const membership =
      memberships.get(crawl) ?? import('./membership.ts').then(({ Membership }) => new Membership(crawl, login));
    memberships.set(crawl, membership);
    return await (await membership).attend(page, sender, work);
  } finally {
    await sender.visit?.end();
  }
}
