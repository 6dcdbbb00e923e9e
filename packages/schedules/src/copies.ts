import type { Engine } from '@gleaner/engine';
import { FORMAT_VERSION } from '@gleaner/schema';
import type { ShownRequest } from './shown-request.ts';
import { requireReadable, type Stored } from './store.ts';

const FOLDER = 'schedules/';
const TOMBSTONE = 'deleted';

/** A schedule at one revision, less its secrets. */
export interface Copy extends Stored {
  shown: ShownRequest;
}

/** What the store holds of one schedule. */
export interface Shelf {
  revisions: number[];
  deleted: boolean;
}

export const EMPTY_SHELF: Shelf = { revisions: [], deleted: false };

const keyOf = (id: string, revision: number): string => `${FOLDER}${id}/${revision}.json`;

/** Schedules in the blob store. Each revision has its own blob, so a slow writer cannot replace a newer one. */
export class Copies {
  constructor(private readonly store: Engine['store']) {}

  /** Of all schedules, or of one. */
  async shelves(only?: string): Promise<Map<string, Shelf>> {
    const shelves = new Map<string, Shelf>();
    for await (const { key } of this.store.list(only ? `${FOLDER}${only}/` : FOLDER)) {
      const [, id = '', name = ''] = key.split('/');
      const shelf = shelves.get(id) ?? { revisions: [], deleted: false };
      if (name === TOMBSTONE) shelf.deleted = true;
      else if (/^\d+\.json$/.test(name)) shelf.revisions.push(Number.parseInt(name));
      shelves.set(id, shelf);
    }
    return shelves;
  }

  async shelf(id: string): Promise<Shelf> {
    return (await this.shelves(id)).get(id) ?? EMPTY_SHELF;
  }

  async read(id: string, revision: number): Promise<Copy | null> {
    const bytes = await this.store.get(keyOf(id, revision));
    if (!bytes) return null;
    const { format, ...copy } = JSON.parse(bytes.toString()) as Copy & { format: number };
    requireReadable(id, format);
    return copy;
  }

  write(copy: Copy): Promise<void> {
    const json = JSON.stringify({ format: FORMAT_VERSION, ...copy });
    return this.store.put(keyOf(copy.id, copy.revision), Buffer.from(json));
  }

  async drop(id: string, revisions: number[]): Promise<void> {
    await Promise.all(revisions.map((revision) => this.store.delete(keyOf(id, revision))));
  }

  /** The mark stays for good: a late copy, or a Redis that comes back from an old snapshot, must not undo it. */
  markDeleted(id: string): Promise<void> {
    return this.store.put(`${FOLDER}${id}/${TOMBSTONE}`, Buffer.from(new Date().toISOString()));
  }
}
