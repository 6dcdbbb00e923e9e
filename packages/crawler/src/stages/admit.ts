import { KIND } from '@gleaner/frontier';
import type { CrawlContext } from '../crawl-context.ts';
import type { Admitted, Departure, Page } from '../page.ts';
import { currentUrl, mayRedirectTo } from '../redirects.ts';
import { requireAllowed, requireSignals } from '../robots/directives.ts';
import type { Sender } from '../sender.ts';

type Admitting = Pick<CrawlContext, 'id' | 'idOf' | 'frontier' | 'gate' | 'options' | 'sieve'>;

/** Decides whether this lease may ask for the page's next URL. Throws `Refused` or `Postponed` for robots.txt. */
export async function admit(page: Page, sender: Sender, crawl: Admitting): Promise<Admitted | Departure> {
  const url = currentUrl(page);
  let { previous } = page;
  const isElsewhere = page.note.chain !== undefined && crawl.idOf(url) !== page.lease.id;
  if (isElsewhere) {
    const inScope = await mayRedirectTo(crawl.sieve, page, url);
    if (!inScope || url.hostname !== page.url.hostname) return { leadsTo: url, inScope };
    const known = await crawl.frontier.work.peek(crawl.id, crawl.idOf(url));
    if (known.finished && known.finished.outcome !== 'redirect') return { leadsTo: url, inScope };
    ({ previous } = known);
  } else if (page.lease.kind !== KIND.start) {
    // A link on which a hook failed was let in, so that the failure gets a record: here it fails again.
    await crawl.sieve.pluginsAllow(url.href);
  }

  const rules = await crawl.gate.rulesFor(url.origin, sender);
  requireAllowed(rules, url);
  requireSignals(crawl.options, rules, url);
  return { url, rules, previous };
}
