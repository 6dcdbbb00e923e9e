import { createHash } from 'node:crypto';

/** Chance that a seed fixes. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: string) {}

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    const roll = createHash('sha256').update(`${this.seed} ${this.rolls++}`).digest().readUInt32BE();
    return least + (roll % (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]!);
  }
}
