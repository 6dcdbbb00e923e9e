import type { BlobStore } from '@gleaner/storage';
import { crawlFolder } from './places.ts';

// A family is a crawl and all that descend from it, baseline by baseline. Only its members point to each other's pages.
// What is known of it is in the names of empty blobs, so it takes one listing to read and outlives Redis:
//
//   families/FOUNDER/ID.BASELINE   written before the member has a pointer
//   families/FOUNDER/ID.deleted    written once nobody can read the member, or take it as a baseline
//   sweeps/FOUNDER.ID              from the start of a member's deletion, until all that it freed has gone

const FAMILIES = 'families/';
const SWEEPS = 'sweeps/';
const DELETED = 'deleted';
const EMPTY = Buffer.alloc(0);

/** In a member's folder. It holds the founder's id. */
export const FAMILY_FILE = 'family';

export interface Family {
  /** Their pages may still be there. */
  deleted: string[];
  /**
   * The members whose baseline has been deleted. A crawl can point only to its own pages and to those that its baseline
   * has pointed to, so these know all that is still needed of the deleted ones.
   */
  heirs: string[];
  /** Whether any member but the founder is left. */
  hasMembers: boolean;
}

export interface Sweep {
  founder: string;
  /** The member whose deletion asked for it. */
  id: string;
}

export class Families {
  constructor(private readonly store: BlobStore) {}

  /** The caller must see afterwards that the baseline still exists. Then no sweep can miss the new member. */
  async join(id: string, baseline: string): Promise<void> {
    const founder = await this.founderOf(baseline);
    await this.store.put(crawlFolder(id) + FAMILY_FILE, Buffer.from(founder));
    await this.store.put(`${FAMILIES}${founder}/${id}.${baseline}`, EMPTY);
  }

  async founderOf(id: string): Promise<string> {
    return (await this.store.get(crawlFolder(id) + FAMILY_FILE))?.toString() ?? id;
  }

  /** False for a crawl that has no baseline and is none. */
  async exists(founder: string): Promise<boolean> {
    for await (const _ of this.store.list(`${FAMILIES}${founder}/`)) return true;
    return false;
  }

  async read(founder: string): Promise<Family> {
    const folder = `${FAMILIES}${founder}/`;
    const baselines = new Map<string, string>();
    const deleted = new Set<string>();
    for await (const { key } of this.store.list(folder)) {
      const [id = '', mark = ''] = key.slice(folder.length).split('.');
      if (mark === DELETED) deleted.add(id);
      else baselines.set(id, mark);
    }
    const lives = (id: string): boolean => !deleted.has(id) && (id === founder || baselines.has(id));
    const members = [...baselines.keys()].filter(lives);
    const heirs = members.filter((id) => !lives(baselines.get(id)!));
    return { deleted: [...deleted], heirs, hasMembers: members.length > 0 };
  }

  markDeleted({ founder, id }: Sweep): Promise<void> {
    return this.store.put(`${FAMILIES}${founder}/${id}.${DELETED}`, EMPTY);
  }

  /** Whether the crawl has been deleted, and its family has yet to forget it. */
  async remembers(id: string): Promise<boolean> {
    const founder = await this.founderOf(id);
    const keys = [`${FAMILIES}${founder}/${id}.${DELETED}`, `${SWEEPS}${founder}.${id}`];
    return (await Promise.all(keys.map((key) => this.store.get(key)))).some((mark) => mark !== null);
  }

  /** For a deleted member of which nothing is left. It is never without the mark that says so. */
  async forget(founder: string, id: string): Promise<void> {
    const deleted = `${FAMILIES}${founder}/${id}.${DELETED}`;
    for await (const { key } of this.store.list(`${FAMILIES}${founder}/${id}.`))
      if (key !== deleted) await this.store.delete(key);
    await this.store.delete(deleted);
  }

  askForSweep({ founder, id }: Sweep): Promise<void> {
    return this.store.put(`${SWEEPS}${founder}.${id}`, EMPTY);
  }

  /** Those that have been asked for: in one family, or in all. */
  async sweeps(of = ''): Promise<Sweep[]> {
    const sweeps: Sweep[] = [];
    for await (const { key } of this.store.list(SWEEPS + of)) {
      const [founder = '', id = ''] = key.slice(SWEEPS.length).split('.');
      sweeps.push({ founder, id });
    }
    return sweeps;
  }

  endSweep({ founder, id }: Sweep): Promise<void> {
    return this.store.delete(`${SWEEPS}${founder}.${id}`);
  }
}
