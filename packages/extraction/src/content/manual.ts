import type { AnyNode, Document, Element, ParentNode } from 'domhandler';
import { findNear, isElement, parentOf, textOf, visit } from '../html/nodes.ts';
import { isCalloutTitle } from '../markdown/callouts.ts';
import { isFurniture as isUnwritten } from '../markdown/furniture.ts';
import { isHeading, Tag, tagOf } from './layout/tags.ts';
import { newHeadline } from './opening.ts';
import type { Selection } from './selection.ts';

/** The class that a documentation generator gives its content container. */
const CONTAINER_CLASS = anyClass([
  'md-content__inner', // Material for MkDocs
  'theme-doc-markdown', // Docusaurus
  'vp-doc', // VitePress
  'theme-default-content', // VuePress
  'td-content', // Docsy
  'bd-article', // PyData's Sphinx theme
]);

/** Generators whose pages are all content but for their navigation. */
const GENERATOR = /^(?:docbook|javadoc|rustdoc|makeinfo|texi2|asciidoctor|pandoc|latexml|doxygen)/i;

const NAVIGATION_CLASS = anyClass([
  'navheader|navfooter|nav-panel', // DocBook, Texinfo
  'md-source-file|md-feedback|md-content__button|feedback--\\w+|td-page-meta\\w*',
  'table-tabs', // Javadoc
  'sub|out-of-band|rustdoc-breadcrumbs', // rustdoc
  'navpath', // Doxygen
]);
/** Doxygen, Asciidoctor and GTK-Doc. */
const OUTER_NAVIGATION = /^(?:top|side-nav|navigation|footer|MSearch\w+)$/;

function anyClass(names: string[]): RegExp {
  return new RegExp(`(?:^|\\s)(?:${names.join('|')})(?:\\s|$)`);
}

/**
 * On a page from a known documentation generator, the whole content container less its navigation. No model is needed
 * there, and none would keep every short heading, signature and index entry.
 */
export function selectManual(document: Document): Selection | null {
  const container = findContainer(document);
  if (!container) return null;
  const skip = new Set<AnyNode>();
  findNavigation(container, skip);
  const heading = findOpeningHeading(container, skip);
  if (!heading) return { roots: [container], skip, isManual: true };
  return { roots: [newHeadline(heading.children), container], skip: skip.add(heading), isManual: true };
}

/** The first heading, if it is an `h1`. DocBook and mdBook open a page with the rank that it has in the whole book. */
function findOpeningHeading(container: Element, skip: Set<AnyNode>): Element | null {
  let first: Element | undefined;
  let followsText = false;
  visit(container.children, (element) => {
    if (first || skip.has(element) || isUnwritten(element)) return false;
    const tag = tagOf(element.name);
    if (isHeading(tag) && textOf(element).trim() !== '' && !isCalloutTitle(element)) first = element;
    else if (tag === Tag.PARAGRAPH || tag === Tag.CODE) followsText ||= textOf(element).trim() !== '';
    return true;
  });
  if (!first || first.name === 'h1') return first ?? null;
  return followsText || findNear(container, 6, ({ name }) => name === 'h1') ? null : first;
}

function findContainer(document: Document): Element | null {
  let isGenerated = false;
  let sphinxText: Element | null = null;
  const found = findBox(document, (element) => {
    const { name, attribs } = element;
    if (name === 'head') isGenerated = element.children.some(namesGenerator);
    if (isGenerated) return name === 'main';
    if (name === 'section' || name === 'div') sphinxText ??= holderOfSphinxText(element);
    const className = attribs['class'];
    return (
      isSphinxBody(element) || isMdBookPage(element) || (className !== undefined && CONTAINER_CLASS.test(className))
    );
  });
  return found ?? (isGenerated ? findBox(document, ({ name }) => name === 'body') : sphinxText);
}

function namesGenerator(node: AnyNode): boolean {
  if (!isElement(node) || node.attribs['name']?.toLowerCase() !== 'generator') return false;
  return GENERATOR.test(node.attribs['content'] ?? '');
}

/** Sphinx's classic, Read the Docs and Furo themes. */
function isSphinxBody({ attribs, parent }: Element): boolean {
  if (attribs['class'] === 'body')
    return parent !== null && isElement(parent) && parent.attribs['class'] === 'bodywrapper';
  return attribs['role'] === 'main' && (attribs['class'] === 'document' || attribs['id'] === 'furo-main-content');
}

/** Any other theme of Sphinx's: the parent of the section that the page's `h1` heads, known by its permalink. */
function holderOfSphinxText(section: Element): Element | null {
  if (!isSection(section)) return null;
  const isPermalink = (node: AnyNode): boolean => isElement(node) && node.attribs['class'] === 'headerlink';
  const isHeadline = (node: AnyNode): boolean =>
    isElement(node) && node.name === 'h1' && node.children.some(isPermalink);
  return section.children.some(isHeadline) ? parentOf(section) : null;
}

function isSection({ name, attribs }: Element): boolean {
  return (name === 'section' || attribs['class'] === 'section') && attribs['id'] !== undefined;
}

function isMdBookPage({ name, parent }: Element): boolean {
  if (name !== 'main') return false;
  const [content, page] = [parent, parent?.parent].map((node) => (node && isElement(node) ? node.attribs : {}));
  return (
    /^(?:mdbook-)?content$/.test(content!['id'] ?? '') && content!['class'] === 'content' && page!['class'] === 'page'
  );
}

/** Looks at containers only: text, lists and tables hold no content container, and are most of a page. */
function findBox(parent: ParentNode, matches: (element: Element) => boolean): Element | null {
  for (const node of parent.children) {
    if (!isElement(node) || tagOf(node.name) !== Tag.CONTAINER) continue;
    const found = matches(node) ? node : findBox(node, matches);
    if (found) return found;
  }
  return null;
}

function findNavigation(parent: Element, skip: Set<AnyNode>): void {
  for (const node of parent.children) {
    if (!isElement(node)) continue;
    const tag = tagOf(node.name);
    if ((tag === Tag.CONTAINER || tag === Tag.TABLE) && isNavigation(node)) skip.add(node);
    else if (tag === Tag.CONTAINER) findNavigation(node, skip);
  }
}

/** Docutils writes a page's own table of contents as `nav.contents`, and that is the author's text. */
function isNavigation({ name, attribs, parent }: Element): boolean {
  const className = attribs['class'] ?? '';
  if (name === 'nav' || attribs['role'] === 'navigation') return !className.startsWith('contents');
  if (name === 'footer') return (parent as Element).name !== 'blockquote';
  // Only at the top of the page, since a section further in may be about footers.
  const isOutermost = (parent as Element).name === 'body' || (parent as Element).attribs['id'] === 'doc-content';
  if (isOutermost && OUTER_NAVIGATION.test(attribs['id'] ?? className)) return true;
  return NAVIGATION_CLASS.test(className);
}
