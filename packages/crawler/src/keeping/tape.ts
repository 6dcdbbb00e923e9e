import { join } from 'node:path';
import { crawlFolder, type StoredRecord } from '@gleaner/engine';
import type { FetchResponse } from '@gleaner/fetcher';
import type { Rendered, Shown } from '@gleaner/render';
import { KeptResponses, type Rendering } from '@gleaner/responses';
import { Refused } from '@gleaner/retry';
import type { CrawlOptions, Settings } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import type { Asked } from './asked.ts';
import { Player } from './player.ts';
import { Recorder } from './recorder.ts';

interface Taping {
  id: string;
  store: BlobStore;
  settings: Pick<Settings, 'dataDir'>;
  options: Pick<CrawlOptions, 'from' | 'keepResponses'>;
}

/** Stands between a lease and the sites. It plays with `from`, records with `keepResponses`, and may do both or neither. */
export class Tape {
  private readonly player: Player | undefined;
  private readonly recorder: Recorder | undefined;

  constructor({ id, store, settings, options: { from, keepResponses } }: Taping) {
    if (from !== null) this.player = new Player(new KeptResponses(store, crawlFolder(from)));
    if (keepResponses)
      this.recorder = new Recorder(new KeptResponses(store, crawlFolder(id)), join(settings.dataDir, 'spool'));
  }

  /** If so, nothing may be sent. */
  get plays(): boolean {
    return this.player !== undefined;
  }

  /** Whether `render` has the page that was asked for last, and needs no browser for it. */
  get hasRendering(): boolean {
    return this.player?.rendering !== undefined;
  }

  exchange(asked: Asked, send: () => Promise<FetchResponse>): Promise<FetchResponse> {
    const ask = (): Promise<FetchResponse> => this.player?.answer(asked) ?? send();
    return this.recorder?.record(asked, ask) ?? ask();
  }

  /** What the browser showed is kept, since a second run of the same scripts may show something else. */
  async render(run: () => Promise<Rendered>): Promise<Rendered> {
    try {
      const kept = this.player?.rendering;
      const shown = kept ? shownOf(kept) : await run();
      if ('html' in shown) this.recorder?.noteRendering({ ...shown, screenshot: shown.screenshot?.toString('base64') });
      if ('redirectsTo' in shown) this.recorder?.noteRendering(shown);
      return shown;
    } catch (error) {
      if (error instanceof Refused) this.recorder?.noteRendering({ refusal: error.refusal });
      throw error;
    }
  }

  /** Call as the lease's work ends, however it ends, with the records that came of it. */
  async stop(records: StoredRecord[]): Promise<void> {
    for (const record of records) this.player?.restamp(record);
    await this.recorder?.save(records);
  }
}

function shownOf(kept: Rendering): Rendered {
  if ('refusal' in kept) throw new Refused(kept.refusal);
  if ('redirectsTo' in kept) return kept;
  const screenshot = kept.screenshot === undefined ? undefined : Buffer.from(kept.screenshot, 'base64');
  return { ...kept, screenshot } as Shown;
}
