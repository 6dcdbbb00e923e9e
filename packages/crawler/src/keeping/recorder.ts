import { bytesOf, FetchError, type FetchResponse } from '@gleaner/fetcher';
import type { Kept, KeptResponses } from '@gleaner/responses';
import type { StoredRecord } from '@gleaner/engine';
import { VERSION } from '@gleaner/schema';
import { addressOf, type Asked } from './asked.ts';
import { harmlessHeaders } from './headers.ts';
import { failureOf, Recording } from './recording.ts';

interface Take {
  kept: Kept;
  answer?: { recording: Recording; headers: ReturnType<typeof harmlessHeaders> };
}

/** Keeps what one lease is sent. Of its requests it keeps only the URLs. */
export class Recorder {
  private readonly takes: Take[] = [];

  constructor(
    private readonly responses: KeptResponses,
    private readonly scratch: string,
  ) {}

  async record(asked: Asked, ask: () => Promise<FetchResponse>): Promise<FetchResponse> {
    const address = addressOf(asked);
    if (!address) return ask();
    const kept: Kept = { ...address, date: new Date().toISOString(), version: VERSION };
    try {
      const response = await ask();
      const recording = new Recording(response, this.scratch);
      this.takes.push({ kept, answer: { recording, headers: harmlessHeaders(response, asked.headers) } });
      return recording;
    } catch (error) {
      if (error instanceof FetchError) this.takes.push({ kept: { ...kept, failure: failureOf(error) } });
      throw error;
    }
  }

  /** Of the page that was asked for last. */
  note(how: Pick<Kept, 'rendering' | 'stoodPlain'>): void {
    const take = this.takes.findLast(({ kept }) => kept.role === 'page');
    if (take) Object.assign(take.kept, how);
  }

  /** Writes everything to the store. Call it before the lease's records are committed. */
  async save(records: StoredRecord[]): Promise<void> {
    const takes = this.takes.splice(0);
    // A URL comes twice among redirects that set a cookie and lead back.
    const latest = new Set(new Map(takes.map((take) => [this.responses.keyOf(take.kept), take])).values());
    const saves = takes.map(async (take) => {
      const { kept, answer } = take;
      const body = (await answer?.recording.finish()) ?? [];
      const record = kept.role === 'page' ? records.find(({ url }) => url === kept.url) : undefined;
      kept.stamp = record && stampOf(record);
      if (answer) {
        const { status, size, isWhole, failure } = answer.recording;
        Object.assign(kept, { reply: { status, size, isWhole, ...answer.headers }, failure });
      }
      try {
        if (latest.has(take) && (await this.replaces(kept))) await this.responses.write(kept, body, this.scratch);
      } finally {
        if ('remove' in body) await body.remove();
      }
    });
    for (const save of await Promise.allSettled(saves)) if (save.status === 'rejected') throw save.reason;
    for (const record of records) if (!takes.some(({ kept }) => kept.url === record.url)) await this.stampLate(record);
  }

  /** A page's redirects can span several leases, and only the last has its record. */
  private async stampLate(record: StoredRecord): Promise<void> {
    const opened = await this.responses.open(this.responses.keyOf({ role: 'page', url: record.url }));
    if (!opened?.kept.reply?.headers.location) return opened?.close();
    const body = await bytesOf(opened.body);
    await this.responses.write({ ...opened.kept, stamp: stampOf(record) }, [body], this.scratch);
  }

  private async replaces(kept: Kept): Promise<boolean> {
    const key = this.responses.keyOf(kept);
    if (kept.isHop) {
      // Of several redirects to one page, the first to arrive gives the record.
      const earlier = await this.responses.open(key);
      earlier?.close();
      return !(earlier?.kept.stamp && isGood(earlier.kept));
    }
    // robots.txt and assets serve many pages, so an outage part-way must not replace what the earlier ones got.
    return kept.role === 'page' || isGood(kept) || !(await this.responses.has(key));
  }
}

const stampOf = ({ attempts, fetchedAt }: StoredRecord): Kept['stamp'] => ({ attempts, fetchedAt });

function isGood({ role, reply, failure }: Kept): boolean {
  if (!reply || failure) return false;
  return reply.status < 500 && reply.status !== 429 && (reply.isWhole || role === 'robots');
}
