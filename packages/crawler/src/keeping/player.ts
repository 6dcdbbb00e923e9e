import { Readable } from 'node:stream';
import type { StoredRecord } from '@gleaner/engine';
import type { FetchResponse } from '@gleaner/fetcher';
import type { Address, Kept, KeptResponses, Opened } from '@gleaner/responses';
import { addressOf, type Asked } from './asked.ts';
import { errorOf, notKept, Playback } from './playback.ts';

/** Answers one lease's requests from what an earlier crawl kept. */
export class Player {
  private readonly pages: Kept[] = [];

  constructor(private readonly responses: KeptResponses) {}

  async answer(asked: Asked): Promise<FetchResponse> {
    const address = addressOf(asked);
    const found = address && (await this.find(address));
    // Nothing is sent, so an origin without rules needs none.
    const opened = found ?? (address?.role === 'robots' ? absent(address.url) : undefined);
    if (!opened) throw notKept('The earlier crawl kept no response for it.');
    const { kept } = opened;
    if (kept.role === 'page') this.pages.push(kept);
    if (kept.reply) return new Playback(opened, kept.reply);
    opened.close();
    throw errorOf(kept.failure!);
  }

  /** Whether a page is first reached by a link or by a redirect is a race, which must not decide what it holds. */
  private async find(address: Address): Promise<Opened | undefined> {
    const open = (isHop: boolean): Promise<Opened | undefined> =>
      this.responses.open(this.responses.keyOf({ ...address, isHop }));
    const own = await open(false);
    if (address.role !== 'page' || (own && !address.isHop)) return own;
    const hop = await open(true);
    // With the cookies of a chain, the site may have answered otherwise.
    const takesOwn = own && (!hop || hop.kept.reply?.status === own.kept.reply?.status);
    (takesOwn ? hop : own)?.close();
    return takesOwn ? own : hop;
  }

  /** The page that was asked for last. */
  get page(): Kept | undefined {
    return this.pages.at(-1);
  }

  /** A record says when and how often the site was asked, which was in the earlier crawl. */
  async restamp(record: StoredRecord): Promise<void> {
    let kept = this.pages.findLast(({ url }) => url === record.url);
    if (!kept && record.fetchedAt !== null) {
      // Its redirects began in an earlier lease.
      const opened = await this.find({ role: 'page', url: record.url });
      opened?.close();
      kept = opened?.kept;
    }
    if (kept) Object.assign(record, kept.stamp ?? { fetchedAt: kept.date });
  }
}

function absent(url: string): Opened {
  const reply = { status: 404, headers: {}, repeated: {}, size: 0, isWhole: true };
  return {
    kept: { role: 'robots', url, date: new Date().toISOString(), reply },
    body: Readable.from([]),
    close: () => {},
  };
}
