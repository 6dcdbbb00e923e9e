import type { AnyNode, Element } from 'domhandler';
import { decodeHTMLAttribute, escapeAttribute } from 'entities';
import { DomUtils, parseDocument, Tokenizer } from 'htmlparser2';
import { textOf, visit } from '../html/nodes.ts';

type Range = [start: number, end: number];

interface Edit {
  range: Range;
  write(): string;
}

const OPEN_TAG = /<[^\s>]+(?:"[^"]*"|'[^']*'|[^>"'])*>/y;
/** Crosses scripts and text by the native search, in place of a private method of htmlparser2's. */
class QuickTokenizer extends (Tokenizer as unknown as new () => { buffer: string; index: number }) {
  fastForwardTo(code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  }
}

/** Text keeps its entities, or the tokenizer would have to look at each character. */
const PARSING = {
  withStartIndices: true,
  withEndIndices: true,
  decodeEntities: false,
  Tokenizer: QuickTokenizer as unknown as typeof Tokenizer,
};

/** A page's source, and changes to it. Whatever is not changed stays as it was written, however badly. */
export class Draft {
  readonly elements: Element[] = [];
  private readonly ids = new Map<string, Element>();
  private readonly edits: Edit[] = [];
  private readonly writing = new Set<Edit>();
  private isSorted = true;

  constructor(readonly source: string) {
    visit(parseDocument(source, PARSING).children, (element) => {
      const { attribs } = element;
      for (const key in attribs) if (attribs[key]!.includes('&')) attribs[key] = decodeHTMLAttribute(attribs[key]!);
      this.elements.push(element);
    });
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
    OPEN_TAG.lastIndex = element.startIndex!;
    const start = OPEN_TAG.test(this.source) ? OPEN_TAG.lastIndex : element.startIndex!;
    const closing = this.source.lastIndexOf('</', element.endIndex!);
    const isClosed = closing >= start && this.source.startsWith(element.name, closing + 2);
    const last = element.lastChild;
    return [start, isClosed ? closing : last ? Math.max(last.endIndex! + 1, start) : start];
  }

  outer(node: AnyNode): Range {
    return [node.startIndex!, node.endIndex! + 1];
  }

  /** `write` may hold other parts of the page, with their own changes. */
  replace(range: Range, write: () => string): void {
    this.edits.push({ range, write });
    this.isSorted = false;
  }

  setAttributes(element: Element, changed: Record<string, string>): void {
    const attributes = Object.entries({ ...element.attribs, ...changed });
    const written = attributes.map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
    this.replace([element.startIndex!, this.inner(element)[0]], () => `<${element.name}${written.join('')}>`);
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
  for (let node = element.parent; node && DomUtils.isTag(node); node = node.parent) if (matches(node)) return node;
  return undefined;
}
