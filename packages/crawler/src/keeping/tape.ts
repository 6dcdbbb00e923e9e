import { join } from 'node:path';
import { crawlFolder, type StoredRecord } from '@gleaner/engine';
import type { FetchResponse } from '@gleaner/fetcher';
import { KeptResponses, type Rendering } from '@gleaner/responses';
import { Refused } from '@gleaner/retry';
import type { CrawlOptions, Settings } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import type { Asked } from './asked.ts';
import { Player } from './player.ts';
import { Recorder } from './recorder.ts';
import { bodyOf, type RenderedBody, renderingOf } from './renderings.ts';

interface Taping {
  id: string;
  store: BlobStore;
  settings: Pick<Settings, 'dataDir'>;
  options: Pick<CrawlOptions, 'from' | 'keepResponses' | 'render' | 'extras'>;
}

/** Stands between a lease and the sites. It plays with `from`, records with `keepResponses`, and may do both or neither. */
export class Tape {
  private readonly player: Player | undefined;
  private readonly recorder: Recorder | undefined;
  private readonly options: Taping['options'];

  constructor({ id, store, settings, options }: Taping) {
    const { from, keepResponses } = options;
    this.options = options;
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
    return this.rendering !== undefined;
  }

  /** Whether the earlier crawl took that page as it came. Which doubtful pages a crawl tries in a browser is chance. */
  get stoodPlain(): boolean {
    return this.player?.page?.stoodPlain === true;
  }

  private get rendering(): Rendering | undefined {
    const kept = this.player?.page?.rendering;
    if (!kept || this.options.render === 'never') return undefined;
    if (!('html' in kept)) return kept;
    if (!this.options.extras.includes('screenshot')) return { ...kept, screenshot: undefined };
    return kept.screenshot === undefined ? undefined : kept;
  }

  exchange(asked: Asked, send: () => Promise<FetchResponse>): Promise<FetchResponse> {
    const ask = (): Promise<FetchResponse> => this.player?.answer(asked) ?? send();
    return this.recorder?.record(asked, ask) ?? ask();
  }

  /** What the browser showed is kept, since a second run of the same scripts may show something else. */
  async render(bytes: Buffer, run: () => Promise<RenderedBody>): Promise<RenderedBody> {
    try {
      const kept = this.rendering;
      const body = kept ? bodyOf(kept, bytes) : await run();
      this.recorder?.note({ rendering: renderingOf(body) });
      return body;
    } catch (error) {
      if (error instanceof Refused) this.recorder?.note({ rendering: { refusal: error.refusal } });
      throw error;
    }
  }

  /** The page's record comes from its plain text, even if a browser was tried. */
  notePlain({ outcome }: StoredRecord): void {
    this.recorder?.note({ rendering: undefined, stoodPlain: outcome !== 'needs_javascript' });
  }

  /** Call as the lease's work ends, however it ends, with the records that came of it. */
  async stop(records: StoredRecord[]): Promise<void> {
    for (const record of records) await this.player?.restamp(record);
    await this.recorder?.save(records);
  }
}
