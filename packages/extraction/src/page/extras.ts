import type { AnyNode, Document, Element } from 'domhandler';
import { escapeAttribute, escapeText } from 'entities/escape';
import { type Selection, selectComments } from '../content/index.ts';
import { isElement, isTextNode, visit } from '../html/nodes.ts';
import { tagSet, VOID } from '../html/tags.ts';
import { imageSource } from '../markdown/images.ts';
import { toMarkdown } from '../markdown/index.ts';
import { LinkResolver } from '../markdown/links.ts';

const LEFT_OUT = tagSet('head title meta link base script style template svg iframe frame embed noembed param');
/** Their content is kept without them. */
const UNWRAPPED = tagSet('html body noscript form object applet xmp plaintext noframes');
const KEPT_ATTRIBUTES = tagSet(`
  id class lang dir title role alt width height colspan rowspan scope headers start reversed value type checked
  datetime open display encoding alttext`);

/** The kept content as HTML, with absolute URLs and nothing that runs: no scripts, handlers, styles or frames. */
export function htmlOf({ roots, skip }: Selection, baseUrl: string): string {
  const links = new LinkResolver(baseUrl);
  const attributesOf = (element: Element): string => {
    const { name, attribs } = element;
    const pairs = Object.entries(attribs).filter(([key]) => KEPT_ATTRIBUTES.has(key));
    const reference = name === 'img' ? imageSource(element) : name === 'a' ? attribs.href : null;
    const url = reference && links.resolve(reference);
    if (url) pairs.unshift([name === 'img' ? 'src' : 'href', url]);
    return pairs.map(([key, value]) => ` ${key}="${escapeAttribute(value).replaceAll('<', '&lt;')}"`).join('');
  };
  const write = (node: AnyNode): string => {
    if (skip.has(node)) return '';
    if (isTextNode(node)) return escapeText(node.data);
    if (!isElement(node) || LEFT_OUT.has(node.name)) return '';
    let content = '';
    for (const child of node.children) content += write(child);
    if (UNWRAPPED.has(node.name) || !/^[a-z][\w-]*$/.test(node.name)) return content;
    return `<${node.name}${attributesOf(node)}>${VOID.has(node.name) ? '' : `${content}</${node.name}>`}`;
  };
  return roots.map(write).join('\n').trim();
}

/** The readers' comments as Markdown. `content` spares a second look at the page, if the model chose it. */
export function commentsOf(document: Document, content: Selection, baseUrl: string): string | null {
  const comments = selectComments(document, content.blocks);
  return (comments && toMarkdown(comments.roots, { baseUrl, skip: comments.skip })) || null;
}

/** The absolute URL of every image on the page, each once, in page order. */
export function imagesOf(document: Document, baseUrl: string): string[] {
  const links = new LinkResolver(baseUrl);
  const images = new Set<string>();
  visit(document.children, (element) => {
    const source = element.name === 'img' ? imageSource(element) : null;
    const url = source && links.resolve(source);
    if (url) images.add(url);
    return element.name !== 'template';
  });
  return [...images];
}
