import { FetchError } from '@gleaner/fetcher';
import { type Ask, type Entry, headersToSend, type Network, type Reply } from '@gleaner/render';
import { Postponed } from '@gleaner/retry';
import { effectOfRequest } from '@gleaner/urls/actions';
import pLimit from 'p-limit';
import type { CrawlContext } from '../crawl-context.ts';
import type { Permit } from '../permit.ts';
import { requireAllowed } from '../robots/directives.ts';
import type { Response, Sender } from '../sender.ts';
import { Turns } from './turns.ts';

const MIB = 1024 * 1024;
const BUDGET = { requests: 500, responseBytes: 20 * MIB, totalBytes: 64 * MIB };
const OPEN_ELSEWHERE = 6;
const MAX_TOKEN_WAIT_MS = 120_000;

/** Makes one page's requests through the crawl's fetcher, so that the address guard and the proxy apply to each. */
export class Relay implements Network {
  private readonly ownTurns: Turns;
  /** For each other host that the operator has capped. */
  private readonly cappedTurns = new Map<string, Turns>();
  private readonly elsewhere = pLimit(OPEN_ELSEWHERE);
  private requests = 0;
  private bytes = 0;

  /** The sender's signal must abort when the page is done. `pageIds` are those of the page's own addresses. */
  constructor(
    private readonly crawl: CrawlContext,
    private readonly sender: Sender,
    private readonly pageIds: string[],
    private readonly crawlDelayMs: number,
  ) {
    const { permit } = sender;
    this.ownTurns = new Turns(sender, permit.use, permit.isHeld ? permit : undefined);
  }

  acts({ url, method, body, type }: Ask): boolean {
    const { options, sieve } = this.crawl;
    if (options.followActions) return false;
    return type === 'Document' ? sieve.acts(url) : effectOfRequest(url, method, body?.toString()) !== 'reads';
  }

  isSamePage(url: URL): boolean {
    return this.pageIds.includes(this.crawl.idOf(url));
  }

  /** Follows no redirect: the browser asks for the next hop, which is then checked like any request. */
  async fetch(ask: Ask, entry: Entry): Promise<Reply> {
    if (++this.requests > BUDGET.requests) throw overBudget(`The page makes more than ${BUDGET.requests} requests.`);
    this.spend(ask.body?.length ?? 0);
    const { crawl, sender } = this;
    if (ask.type === 'Document') requireAllowed(await crawl.gate.rulesFor(ask.url.origin, this.sender), ask.url);
    const headers = headersToSend(ask, crawl.headersFor(ask.url));
    const turns = this.turnsAt(ask.url.hostname.replace(/\.$/, ''));
    entry.isHeld = turns !== undefined;

    let isCounted = false;
    const reply = await crawl.assets.get(`${crawl.id} ${sender.visit?.generation}`, ask, async () => {
      isCounted = true;
      // Two pages that each held a host's last permit and waited for the other's would wait for ever.
      if (turns && turns !== this.ownTurns) this.ownTurns.giveUpOwn();
      if (turns) return turns.take(entry, (turn, cut) => this.fetchInTurn(ask, headers, entry, turn, cut));
      const { url, method, body } = ask;
      return this.elsewhere(async () => this.read(await sender.sendUnpaced({ url, method, body, headers })));
    });
    if (!isCounted) this.spend(reply.body.length);
    return reply;
  }

  /** The page's own host goes at the crawl's speed, another at its cap, and one without a cap is not paced. */
  private turnsAt(hostname: string): Turns | undefined {
    const { crawl } = this;
    const { permit } = this.sender;
    if (hostname === permit.use.hostname.replace(/\.$/, '')) return this.ownTurns;
    const speed = crawl.limiter.capOf(hostname);
    if (speed && !this.cappedTurns.has(hostname))
      this.cappedTurns.set(hostname, new Turns(this.sender, { hostname, speed }));
    return this.cappedTurns.get(hostname);
  }

  private async fetchInTurn(
    { url, method, body }: Ask,
    headers: Record<string, string>,
    entry: Entry,
    permit: Permit,
    signal: AbortSignal,
  ): Promise<Reply> {
    const crawlDelayMs = permit.use.hostname === this.sender.permit.use.hostname ? this.crawlDelayMs : 0;
    const pace = { permit, crawlDelayMs, maxWaitMs: MAX_TOKEN_WAIT_MS };
    const onSend = (): void => void (entry.isHeld = false);
    try {
      const { response } = await this.sender.until(signal).send({ url, method, headers, body }, { ...pace, onSend });
      return await this.read(response);
    } catch (error) {
      if (!(error instanceof Postponed)) throw error;
      throw new FetchError('timeout', `${url.host} has asked for a pause.`, { transient: true });
    }
  }

  private async read(response: Response): Promise<Reply> {
    const chunks: Buffer[] = [];
    for await (const chunk of response.stream(BUDGET.responseBytes)) {
      this.spend(chunk.length);
      chunks.push(chunk);
    }
    return { status: response.status, headers: response.headers, body: Buffer.concat(chunks) };
  }

  private spend(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > BUDGET.totalBytes) throw overBudget(`The page loads more than ${BUDGET.totalBytes} bytes.`);
  }
}

const overBudget = (message: string): FetchError => new FetchError('too_large', message);
