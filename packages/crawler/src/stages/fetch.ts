import { FetchError } from '@gleaner/fetcher';
import { askedBy } from '../keeping/asked.ts';
import { locationOf } from '../location.ts';
import type { Arrival, Page } from '../page.ts';
import { SHORT_WAIT_MS } from '../permit.ts';
import { endChain, extendChain } from '../redirects.ts';
import { responseOf } from '../rendering/kept-reply.ts';
import type { Gate } from '../robots/gate.ts';
import type { Answer, Sender } from '../sender.ts';
import type { Request } from './request.ts';

/** Sends the request. A redirect goes into the page's chain, for the next round. */
export async function fetchPage(
  request: Request,
  page: Page,
  sender: Sender,
  gate: Gate,
): Promise<Arrival | 'redirected'> {
  const { url, rules, previous, stored, identity } = request;
  const { kept } = page.note;
  if (kept) {
    // Another try asks the site again.
    page.note.kept = undefined;
    page.clock.hasAsked = true;
    const response = await sender.tape.exchange(askedBy(page.lease, request), async () => responseOf(kept));
    return { response, retryAfterMs: null, url, rules, previous, stored };
  }
  if (page.note.chain?.asked.includes(identity)) throw endChain(page.note, `The redirects loop back to ${url.href}.`);

  const answer = await ask(request, page, sender, gate);
  const { response } = answer;
  const next = locationOf(response, url);
  if (!next) return { ...answer, url, rules, previous, stored };

  response.discard();
  const chain = extendChain(page.note, identity, next, response.status);
  for (const setCookie of response.headers['set-cookie'] ?? []) chain.cookies.push([setCookie, url.href]);
  return 'redirected';
}

/** Asks for a page or sitemap, and tells the gate whether its origin is alive. */
export async function ask(
  { url, rules, headers }: Pick<Request, 'url' | 'rules' | 'headers'>,
  { clock, lease }: Pick<Page, 'clock' | 'lease'>,
  sender: Sender,
  gate: Gate,
): Promise<Answer> {
  const pace = { permit: sender.permit, crawlDelayMs: rules.crawlDelayMs, maxWaitMs: SHORT_WAIT_MS };
  try {
    const answer = await sender.send(askedBy(lease, { url, headers }), { ...pace, onSend: () => clock.start() });
    clock.hasAsked = true;
    gate.heardFrom(url.origin);
    return answer;
  } catch (error) {
    if (error instanceof FetchError && error.outcome !== 'blocked_address') {
      clock.hasAsked = true;
      await gate.missed(url.origin, lease.id, error);
    }
    throw error;
  }
}
