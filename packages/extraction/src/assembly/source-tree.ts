import { type ChildNode, Comment, Document, type Element } from 'domhandler';
import { newElement, newText } from '../html/new-nodes.ts';
import { BLOCKS, tagSet, VOID } from '../html/tags.ts';
import { type Attributes, type TokenHandler, Tokenizer } from '../html/tokenize.ts';
import { append } from '../html/tree-builder.ts';

export type Range = [start: number, end: number];

/** Where a node lies in the source, with its tags and without them. */
export interface Place {
  outer: Range;
  inner: Range;
}

const ENDED_BY_NAMESAKE = tagSet('li dt dd tr td th option');

/** A page's nodes as they were written, comments included. Unlike a browser, it adds and moves none. */
export class SourceTree implements TokenHandler {
  readonly wantsText = true;
  /** In page order. */
  readonly elements: Element[] = [];
  readonly places = new Map<ChildNode, Place>();
  private readonly root = new Document([]);
  private readonly stack: Element[] = [];
  private readonly openCounts = new Map<string, number>();
  private readonly tokenizer: Tokenizer;

  constructor(source: string) {
    this.tokenizer = new Tokenizer(source, this);
    this.tokenizer.read();
    while (this.stack.length > 0) this.endInnermost(source.length, source.length);
  }

  open(name: string, attributes: Attributes, selfClosing: boolean): void {
    const { start } = this.tokenizer;
    const innermost = this.stack.at(-1)?.name;
    if (innermost === 'p' ? BLOCKS.has(name) : innermost === name && ENDED_BY_NAMESAKE.has(name))
      this.endInnermost(start, start);
    const element = this.add(newElement(name, attributes));
    this.elements.push(element);
    if (selfClosing || VOID.has(name)) return;
    this.stack.push(element);
    this.count(name, 1);
  }

  close(name: string): void {
    if (!this.openCounts.get(name)) return;
    const { start, at } = this.tokenizer;
    while (this.stack.at(-1)!.name !== name) this.endInnermost(start, start);
    this.endInnermost(start, at);
  }

  text(text: string): void {
    this.add(newText(text));
  }

  comment(text: string): void {
    this.add(new Comment(text));
  }

  private add<Node extends ChildNode>(node: Node): Node {
    const { start, at } = this.tokenizer;
    this.places.set(node, { outer: [start, at], inner: [at, at] });
    return append(this.stack.at(-1) ?? this.root, node);
  }

  private endInnermost(innerEnd: number, outerEnd: number): void {
    const element = this.stack.pop()!;
    const { inner, outer } = this.places.get(element)!;
    [inner[1], outer[1]] = [innerEnd, outerEnd];
    this.count(element.name, -1);
  }

  private count(name: string, step: number): void {
    this.openCounts.set(name, (this.openCounts.get(name) ?? 0) + step);
  }
}
