import { changeItemOf, type Engine, type LiveState } from '@gleaner/engine';
import { answerOf, eventBody, type View, viewOf } from '@gleaner/firecrawl';
import { crawlOf, specOf } from '@gleaner/frontier';
import type { ChangeItem, PageRecord, Webhook } from '@gleaner/schema';
import type { EventRef, Outbox, Owed, Read } from './outbox.ts';

/** A crawl's events, as its log gives them. */
export class Events {
  constructor(
    private readonly engine: Engine,
    private readonly state: LiveState,
    private readonly webhook: Webhook,
  ) {}

  /** The same for every delivery of an event, and for no other event. */
  idOf({ type, at }: EventRef): string {
    return `msg_${this.state.id}_${type}_${at}`;
  }

  /** The wanted events of up to `limit` records. */
  async read(from: number, limit: number): Promise<Read> {
    const batch = limit > 0 ? await this.engine.frontier.read.rows(this.state.id, { from, limit }) : null;
    const { options } = specOf(this.state);
    const events = (batch?.rows ?? []).flatMap((row): EventRef[] => [
      { type: 'page', at: row.position },
      ...(changeItemOf(row, options) ? [{ type: 'change', at: row.position } as const] : []),
    ]);
    return { events: events.filter(({ type }) => this.webhook.events.includes(type)), next: batch?.next ?? from };
  }

  async bodyOf(event: Owed, outbox: Outbox): Promise<object | 'void' | 'pending'> {
    const { events, format, metadata } = this.webhook;
    // A receiver that did not ask for `failed` must still learn of the end.
    const hasFailed = event.type === 'completed' && this.state.status === 'failed';
    const type = hasFailed && events.includes('failed') ? 'failed' : event.type;
    if (!events.includes(type)) return 'void';
    const crawl = crawlOf(this.state);
    const kind = format === 'firecrawl-batch' ? 'batch' : 'crawl';
    const view: View = { ...viewOf(specOf(this.state).memo, crawl), kind };
    const envelope = { webhookId: this.idOf(event), metadata };
    const own = (timestamp: string | null, data: object): object => ({
      type: `crawl.${type}`,
      timestamp: timestamp ?? new Date(event.since).toISOString(),
      data: { crawlId: crawl.id, ...data },
      metadata,
    });

    if (type === 'started' || type === 'completed' || type === 'failed') {
      if (format !== 'gleaner') return eventBody(crawl, view, { type }, envelope);
      if (type === 'started') return own(crawl.createdAt, { urls: crawl.urls });
      return own(crawl.finishedAt, { crawl, undelivered: outbox.givenUp + outbox.owed.length - 1 });
    }
    const page = await this.recordAt(event.at);
    if (!page) return 'void';
    if (format === 'gleaner') {
      if (type === 'page') return own(page.fetchedAt, { page });
      const item = await this.changeAt(event.at);
      return item ? own(page.fetchedAt, { ...item, diff: page.diff }) : 'void';
    }
    const answer = type === 'page' ? await answerOf(this.engine.crawls, crawl.id, view, page) : null;
    if (answer === 'pending') return answer;
    return answer ? eventBody(crawl, view, { type: 'page', page: answer }, envelope) : 'void';
  }

  private async changeAt(position: number): Promise<ChangeItem | undefined> {
    const batch = await this.engine.frontier.read.rows(this.state.id, { from: position, limit: 1 });
    const row = batch?.rows.find((each) => each.position === position);
    return row && changeItemOf(row, specOf(this.state).options);
  }

  /** Undefined if a retry has taken the record back; its successor has an event of its own. */
  private async recordAt(position: number): Promise<PageRecord | undefined> {
    const { pages, cursor } = await this.engine.crawls.pages(this.state.id, { cursor: String(position), limit: 1 });
    return cursor === String(position + 1) ? pages[0] : undefined;
  }
}
