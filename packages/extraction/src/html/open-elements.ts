import type { Element } from 'domhandler';
import { BLOCKS, SCOPES } from './tags.ts';

/** An open element. Each number is the position of the nearest such element, this one included. */
export interface OpenElement {
  element: Element;
  scope: number;
  block: number;
  /** A block that keeps a new list item from ending an earlier one. */
  itemScope: number;
  /** The position of the next open element of the same name, further out. */
  namesake: number;
  /** Its end tag came while a block or link was open inside it, so it ends when that does. */
  overdue: boolean;
}

/** The stack of open elements. Every question takes constant time, however deep the page. */
export class OpenElements {
  private readonly entries: OpenElement[] = [];
  private readonly positions = new Map<string, number>();
  top: OpenElement;

  constructor(root: Element) {
    this.top = { element: root, scope: 0, block: 0, itemScope: 0, namesake: -1, overdue: false };
    this.entries.push(this.top);
  }

  get depth(): number {
    return this.entries.length;
  }

  /** The position of the innermost open element of this name, or -1. */
  find(name: string): number {
    return this.positions.get(name) ?? -1;
  }

  at(position: number): OpenElement {
    return this.entries[position]!;
  }

  push(element: Element): void {
    const { name } = element;
    const here = this.entries.length;
    const isScope = SCOPES.has(name);
    const isBlock = isScope || BLOCKS.has(name);
    this.top = {
      element,
      scope: isScope ? here : this.top.scope,
      block: isBlock ? here : this.top.block,
      itemScope: isBlock && name !== 'div' && name !== 'p' && name !== 'address' ? here : this.top.itemScope,
      namesake: this.find(name),
      overdue: false,
    };
    this.entries.push(this.top);
    this.positions.set(name, here);
  }

  /** Ends the element at this position, and all inside it. */
  closeFrom(position: number): void {
    while (this.entries.length > position || this.top.overdue) {
      const { element, namesake, overdue } = this.entries.pop()!;
      if (!overdue) this.positions.set(element.name, namesake);
      this.top = this.entries[this.entries.length - 1]!;
    }
  }

  /** Ends the innermost element of its name once the elements inside it have ended. */
  closeLater(position: number): void {
    const entry = this.at(position);
    entry.overdue = true;
    this.positions.set(entry.element.name, entry.namesake);
  }
}
