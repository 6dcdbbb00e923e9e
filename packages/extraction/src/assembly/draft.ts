import type { ChildNode, Element } from 'domhandler';
import { escapeAttribute } from 'entities';
import { parentOf, textOf } from '../html/nodes.ts';
import { type Place, type Range, SourceTree } from './source-tree.ts';

interface Edit {
  range: Range;
  write(): string;
}

/** A page's source, and changes to it. Whatever is not changed stays as it was written, however badly. */
export class Draft {
  readonly elements: Element[];
  private readonly places: ReadonlyMap<ChildNode, Place>;
  private readonly ids = new Map<string, Element>();
  private readonly edits: Edit[] = [];
  private readonly writing = new Set<Edit>();
  private isSorted = true;

  constructor(readonly source: string) {
    ({ elements: this.elements, places: this.places } = new SourceTree(source));
    for (const element of this.elements.toReversed()) this.ids.set(element.attribs['id'] ?? '', element);
  }

  byId(id: string | undefined): Element | undefined {
    return id ? this.ids.get(id) : undefined;
  }

  named(name: string): Element[] {
    return this.elements.filter((element) => element.name === name);
  }

  /** The code of the scripts that are written in the page. */
  inlineScripts(): string[] {
    return this.named('script').map(textOf);
  }

  inner(element: Element): Range {
    return this.places.get(element)!.inner;
  }

  outer(node: ChildNode): Range {
    return this.places.get(node)!.outer;
  }

  /** `write` may hold other parts of the page, with their own changes. */
  replace(range: Range, write: () => string): void {
    this.edits.push({ range, write });
    this.isSorted = false;
  }

  setAttributes(element: Element, changed: Record<string, string>): void {
    const attributes = Object.entries({ ...element.attribs, ...changed });
    const written = attributes.map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
    this.replace([this.outer(element)[0], this.inner(element)[0]], () => `<${element.name}${written.join('')}>`);
  }

  /** Of two changes that overlap, the outer one counts. */
  write([start, end]: Range = [0, this.source.length]): string {
    if (!this.isSorted) this.edits.sort((a, b) => a.range[0] - b.range[0] || b.range[1] - a.range[1]);
    this.isSorted = true;
    let [text, at] = ['', start];
    for (let index = this.firstFrom(start); index < this.edits.length; index++) {
      const edit = this.edits[index]!;
      const [from, to] = edit.range;
      if (from > end) break;
      if (from < at || to > end || this.writing.has(edit)) continue;
      this.writing.add(edit);
      text += this.source.slice(at, from) + edit.write();
      this.writing.delete(edit);
      at = to;
    }
    return text + this.source.slice(at, end);
  }

  private firstFrom(start: number): number {
    let [low, high] = [0, this.edits.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.edits[middle]!.range[0] < start) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export function closest(element: Element, matches: (ancestor: Element) => boolean): Element | undefined {
  for (let node = parentOf(element); node; node = parentOf(node)) if (matches(node)) return node;
  return undefined;
}
