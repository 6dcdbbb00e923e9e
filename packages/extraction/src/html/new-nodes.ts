import { ElementType } from 'htmlparser2';
import { type ChildNode, Element, Text } from 'domhandler';
import type { Attributes } from './tokenize.ts';

/*
 * domhandler's nodes, made without its constructors. Those are three deep and shared by every kind of node, which
 * keeps V8 from optimising them. The prototypes are domhandler's own, so its methods and cheerio work as usual.
 */

/** Shared until an element gets its first child. */
const NO_CHILDREN: ChildNode[] = [];

function PageText(this: Text, data: string): void {
  this.type = ElementType.Text;
  this.parent = this.prev = this.next = null;
  this.data = data;
}
PageText.prototype = Text.prototype;

function PageElement(this: Element, name: string, attribs: Attributes): void {
  this.type = name === 'script' ? ElementType.Script : name === 'style' ? ElementType.Style : ElementType.Tag;
  this.parent = this.prev = this.next = null;
  this.name = name;
  this.attribs = attribs;
  this.children = NO_CHILDREN;
}
PageElement.prototype = Element.prototype;

export const newText = (data: string): Text => new (PageText as unknown as typeof Text)(data);

export const newElement = (name: string, attributes: Attributes): Element =>
  new (PageElement as unknown as typeof Element)(name, attributes);
