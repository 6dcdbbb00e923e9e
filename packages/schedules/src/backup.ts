import { isDeepStrictEqual } from 'node:util';
import { type Engine, isCrawlId } from '@gleaner/engine';
import { Copies, type Copy, type Shelf } from './copies.ts';
import type { ScheduleStore, Stored } from './store.ts';

/** Keeps Redis and the blob store in agreement about schedules: a deletion wins, and else the later revision. */
export class Backup {
  readonly copies: Copies;

  constructor(
    private readonly engine: Engine,
    private readonly store: ScheduleStore,
  ) {
    this.copies = new Copies(engine.store);
  }

  /** Safe to repeat, and to run in two places at once. A `listed` shelf must have been read before this call. */
  async reconcile(id: string, listed?: Shelf): Promise<void> {
    if (!isCrawlId(id)) return;
    const { revisions, deleted } = listed ?? (await this.copies.shelf(id));
    if (deleted) return this.erase(id, revisions);

    const live = await this.store.read(id);
    const copied = Math.max(0, ...revisions);
    if (copied > (live?.revision ?? 0)) return this.restore(id, copied, live);
    if (!live) return;
    if (live.revision > copied) {
      const copy = await this.store.readCopy(id);
      if (!copy) return;
      await this.copies.write(copy);
    }
    const outdated = revisions.filter((revision) => revision < live.revision);
    await this.copies.drop(id, outdated);
  }

  /** The mark comes first, so that whoever finds it can finish the deletion. */
  async delete(id: string): Promise<void> {
    await this.copies.markDeleted(id);
    await this.reconcile(id);
  }

  private async erase(id: string, revisions: number[]): Promise<void> {
    for (let live; (live = await this.store.read(id));) await this.store.remove(live);
    await this.copies.drop(id, revisions);
  }

  private async restore(id: string, revision: number, outdated: Stored | null): Promise<void> {
    const copy = await this.copies.read(id, revision);
    if (!copy) return;
    const { state, shown }: Copy = copy;
    // A Redis that only fell behind may still have this very request, with its secrets.
    const intact = isDeepStrictEqual(await this.store.readRequest(id, 'shown'), shown);
    const missingSecrets = [...(state.missingSecrets ?? []), ...(intact ? [] : shown.secrets)];
    const requests = intact ? undefined : { request: shown.request, shown: { ...shown, secrets: [] } };
    const restored = { id, revision, state: { ...state, claim: null, missingSecrets } };
    if (!(await this.store.replace(outdated, restored, requests))) return;

    const shelf = await this.copies.shelf(id);
    if (shelf.deleted) return this.erase(id, shelf.revisions);
    this.engine.log.warn({ schedule: id, missingSecrets }, 'restored a schedule that Redis had lost');
  }
}
