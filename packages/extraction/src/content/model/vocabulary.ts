/** Far more than any list has entries, so that nearly every miss ends at its first slot. */
const SLOTS = 1 << 13;

/** Lists of hashes, asked once for every word or name on a page. A Map takes several times as long. */
export class Vocabulary {
  private readonly hashes = new Int32Array(SLOTS);
  private readonly bits = new Int32Array(SLOTS);

  constructor(lists: number[][]) {
    lists.forEach((hashes, list) => {
      for (const hash of hashes) {
        const slot = this.slotOf(hash);
        this.hashes[slot] = hash;
        this.bits[slot]! |= 1 << list;
      }
    });
  }

  /** Bit n is set if list n holds the hash. */
  listsWith(hash: number): number {
    return this.bits[this.slotOf(hash)]!;
  }

  private slotOf(hash: number): number {
    let slot = hash & (SLOTS - 1);
    while (this.bits[slot] !== 0 && this.hashes[slot] !== hash) slot = (slot + 1) & (SLOTS - 1);
    return slot;
  }
}
