import { pointedAt } from './parse.ts';

/** An object of the document. Nothing in it can be counted on to have the type that it should. */
export type Node = Record<string, unknown>;

const MAX_HOPS = 10;
/** References and YAML's aliases let a small document stand for a huge one. */
const MAX_VISITS = 2_000_000;

export const nodeOf = (value: unknown): Node => (typeof value === 'object' && value !== null ? (value as Node) : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

export class Spec {
  private visits = 0;

  constructor(readonly root: Node) {}

  /** Throws once the document has proved too large to write out. */
  visit(value: unknown): Node {
    if (++this.visits > MAX_VISITS) throw new Error('its references make the API description too large');
    return nodeOf(value);
  }

  /** Follows references within the document. What stands beside one wins, and one that leads elsewhere stays. */
  resolve(value: unknown): Node {
    let node = this.visit(value);
    for (let hops = 0; hops < MAX_HOPS; hops++) {
      const { $ref, ...beside } = node;
      const target = textOf($ref).startsWith('#/') ? pointedAt(this.root, textOf($ref)) : undefined;
      if (target === undefined) break;
      node = { ...nodeOf(target), ...beside };
    }
    return node;
  }
}
