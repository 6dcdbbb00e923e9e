import type { Interface, Rig } from './rig.ts';

export interface Trial {
  via: Interface;
  /** Tells it from the feature's other trials through the same interface. */
  variant?: string;
  /** Later trials read what it leaves, so it runs whichever interfaces are chosen. */
  isNeeded?: boolean;
  /** Not timed. */
  prepare?(rig: Rig): Promise<unknown>;
  /** Resolves to what it read, which must be what is expected, in any order. */
  run(rig: Rig): Promise<string[]>;
  /** In place of the stage's. */
  expected?: string[];
}

/** A feature's input at one size. */
export interface Stage {
  expected: string[];
  env?: Record<string, string>;
  /** The wall time that no crawler could beat. */
  idealMs?: number;
  /** They run in this order. */
  trials: Trial[];
}

export interface Feature {
  /** Follows the large size, as in "500 pages of a PDF". */
  title: string;
  /** The small size is a tenth of it. */
  size: number;
  stage(size: number): Promise<Stage>;
}

export const numbered = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index));

/** Inputs carry these words, so that any format can be checked for each part of its input, once. */
export const mark = (index: number): string => `Mark${index}x`;

export const marksIn = (text: string): string[] => text.match(/Mark\d+x/g) ?? [];
