import { type ChildNode, Document, type Element, type ParentNode } from 'domhandler';
import { newElement, newText } from './new-nodes.ts';
import { isTextNode } from './nodes.ts';
import { OpenElements } from './open-elements.ts';
import { BLOCKS, HEAD_CONTENT, HEADINGS, ROW_GROUPS, SCOPES, TABLE_PARTS, tagSet, VOID } from './tags.ts';
import type { Attributes, TokenHandler } from './tokenize.ts';

export const MAX_DEPTH = 1000;
/** Old pages leave thousands of these open. Past `MAX_STYLE_DEPTH` they stop nesting, and the page is still read. */
const STYLES = tagSet('font span b i u em strong small big tt nobr');
const MAX_STYLE_DEPTH = 256;

const HOLDS_ONLY_TABLE_PARTS = tagSet('table thead tbody tfoot tr');
const ENDED_BY_NAMESAKE = tagSet('a button option optgroup select nobr');
/** The position of `head` or `body` among the open elements. */
const SECTION = 1;

/** A page's tree, with the elements that every reading of it wants, so that none has to search for them. */
export class PageDocument extends Document {
  readonly html = append(this, newElement('html', {}));
  readonly head = append(this.html, newElement('head', {}));
  readonly body = append(this.html, newElement('body', {}));
  readonly scripts: Element[] = [];
  /** Those of the first two ranks. */
  readonly headings: Element[] = [];
}

/**
 * Builds the tree that a browser would, by the rules of WHATWG HTML 13.2.6 that decide where text ends up.
 * htmlparser2's own builder looks only at the innermost element, so `<li><b>a<li>b` nests its items.
 * Unlike a browser, it does not reopen an unclosed `<b>` in every later block.
 */
export class TreeBuilder implements TokenHandler {
  readonly wantsText = true;
  readonly document = new PageDocument([]);
  private readonly head = this.document.head;
  private readonly stack = new OpenElements(this.document.html);
  private inHead = true;
  private headIsExplicit = false;

  constructor() {
    this.stack.push(this.head);
  }

  open(name: string, attributes: Attributes, selfClosing: boolean): void {
    if (name === 'html' || name === 'body') {
      for (const [key, value] of Object.entries(attributes)) this.document[name].attribs[key] ??= value;
      if (name === 'body') this.startBody();
      return;
    }
    if (name === 'head') {
      this.headIsExplicit = true;
      return;
    }
    if (this.inHead && this.stack.top.element === this.head) {
      if (!HEAD_CONTENT.has(name) && !(name === 'noscript' && this.headIsExplicit)) this.startBody();
    }

    const isBlock = BLOCKS.has(name);
    const isTablePart = !isBlock && TABLE_PARTS.has(name);
    if (isBlock) this.makeRoomForBlock(name);
    else if (isTablePart) this.makeRoomInTable(name);
    else if (ENDED_BY_NAMESAKE.has(name)) this.close(name);
    else if (name === 'rt' || name === 'rp') this.closeIfInnermost((open) => open === 'rt' || open === 'rp');

    const element = newElement(name, attributes);
    if (isTablePart) append(this.stack.top.element, element);
    else this.insert(element);
    if (name === 'script') this.document.scripts.push(element);
    else if (name === 'h1' || name === 'h2') this.document.headings.push(element);

    // XHTML's `<a id="x"/>` and `<script/>` are meant to be empty; `<p/>` and `<a href="x"/>` are slips.
    const needsContent = isBlock || isTablePart || name === 'select' || (name === 'a' && 'href' in attributes);
    if (VOID.has(name) || (selfClosing && !needsContent)) return;
    if (this.stack.depth > MAX_STYLE_DEPTH && STYLES.has(name)) return;
    if (this.stack.depth > MAX_DEPTH) throw new Error(`its elements are nested more than ${MAX_DEPTH} deep`);
    this.stack.push(element);
  }

  close(name: string): void {
    const { stack } = this;
    // Nearly every end tag is that of the innermost element.
    if (stack.top.element.name === name && stack.depth > SECTION + 1) return stack.closeFrom(stack.depth - 1);
    if (name === 'head') this.headIsExplicit = false;
    if (name === 'br') return this.open(name, {}, false);
    const position = HEADINGS.has(name) ? this.openHeading() : stack.find(name);

    if (position <= SECTION || position < this.reachOf(name)) {
      if (name === 'p' && !this.inHead) this.insert(newElement('p', {}));
    } else if (
      position < Math.max(stack.top.block, this.openLink()) &&
      (STYLES.has(name) || name === 'a' || name === 'form')
    ) {
      stack.closeLater(position);
    } else {
      stack.closeFrom(position);
    }
  }

  text(text: string): void {
    const parent = this.stack.top.element;
    if (parent === this.head || HOLDS_ONLY_TABLE_PARTS.has(parent.name)) {
      if (text.trim() === '') return;
      if (parent === this.head) this.startBody();
      return this.insert(newText(text));
    }
    const last = parent.children.at(-1);
    if (last && isTextNode(last)) last.data += text;
    else if (!last && text[0] === '\n' && parent.name === 'pre') append(parent, newText(text.slice(1)));
    else append(parent, newText(text));
  }

  private startBody(): void {
    if (!this.inHead) return;
    this.inHead = false;
    this.stack.closeFrom(SECTION);
    this.stack.push(this.document.body);
  }

  /** The outermost position that this end tag can close. */
  private reachOf(name: string): number {
    const { stack } = this;
    if (name === 'template') return SECTION;
    if (name === 'table' || TABLE_PARTS.has(name)) return stack.find('table');
    if (name === 'li') return Math.max(stack.top.scope, stack.find('ul'), stack.find('ol'));
    return SCOPES.has(name) ? stack.find('table') : stack.top.scope;
  }

  private openLink(): number {
    const position = this.stack.find('a');
    return position >= 0 && 'href' in this.stack.at(position).element.attribs ? position : -1;
  }

  private openHeading(): number {
    let position = -1;
    for (const name of HEADINGS) position = Math.max(position, this.stack.find(name));
    return position;
  }

  private closeIfInnermost(matches: (name: string) => boolean): void {
    if (matches(this.stack.top.element.name)) this.stack.closeFrom(this.stack.depth - 1);
  }

  private makeRoomForBlock(name: string): void {
    const { stack } = this;
    if (stack.find('svg') > stack.top.scope) stack.closeFrom(stack.find('svg'));
    if (name === 'li' || name === 'dd' || name === 'dt') {
      const open = stack.at(stack.top.itemScope).element.name;
      if (name === 'li' ? open === 'li' : open === 'dd' || open === 'dt') stack.closeFrom(stack.top.itemScope);
    } else if (name === 'table' && stack.at(stack.top.scope).element.name === 'table') {
      stack.closeFrom(stack.top.scope);
    }

    const paragraph = stack.find('p');
    if (paragraph > stack.top.scope && paragraph > stack.find('button') && paragraph > stack.find('noscript')) {
      // A browser would reopen the link inside the block. Leaving the paragraph open keeps the link as well.
      if (name === 'p' || this.openLink() < paragraph) stack.closeFrom(paragraph);
    }
    if (HEADINGS.has(name)) this.closeIfInnermost((open) => HEADINGS.has(open));
  }

  /** Ends the open cell, row or row group, and supplies the `tbody` and `tr` that were left out. */
  private makeRoomInTable(name: string): void {
    const { stack } = this;
    const table = stack.find('table');
    if (table <= stack.find('template')) return;
    const isCell = name === 'td' || name === 'th';
    if (!isCell && name !== 'tr') return stack.closeFrom(table + 1);

    const hasGroup = stack.depth > table + 1 && ROW_GROUPS.has(stack.at(table + 1).element.name);
    if (!hasGroup) this.open('tbody', {}, false);
    if (isCell && stack.find('tr') < table) this.open('tr', {}, false);
    stack.closeFrom(table + (isCell ? 3 : 2));
  }

  /** What stands in a table but in no cell is shown before the table ("foster parenting"). */
  private insert(node: ChildNode): void {
    const parent = this.stack.top.element;
    const position = HOLDS_ONLY_TABLE_PARTS.has(parent.name) ? this.stack.find('table') : -1;
    if (position < 0) return void append(parent, node);
    const table = this.stack.at(position).element;
    const siblings = table.parent!.children;
    siblings.splice(siblings.lastIndexOf(table), 0, node);
    Object.assign(node, { parent: table.parent, prev: table.prev, next: table });
    if (table.prev) table.prev.next = node;
    table.prev = node;
  }
}

/**
 * Not `[node]`: after one huge page, V8 would make that literal in its old generation for good, where the lists keep
 * every later page alive through the next collection. That costs a fifth of all CPU.
 */
function listOf(...nodes: ChildNode[]): ChildNode[] {
  return nodes;
}

export function append<T extends ChildNode>(parent: ParentNode, node: T): T {
  const { children } = parent;
  node.parent = parent;
  // Most elements have one child, and a first `push` would reserve room for seventeen.
  if (children.length === 0) parent.children = listOf(node);
  else {
    node.prev = children[children.length - 1]!;
    node.prev.next = node;
    children.push(node);
  }
  return node;
}
