import type { Element } from 'domhandler';
import { findNear, isElement, labelOf } from '../html/nodes.ts';
import { tagSet } from '../html/tags.ts';
import { oneLine } from '../html/text.ts';
import { destination } from './escape.ts';
import type { Flow } from './flow.ts';
import type { Footnotes } from './footnotes.ts';
import { type Fallbacks, imageSource } from './images.ts';
import { writeLabel } from './inline.ts';
import type { LinkResolver } from './links.ts';
import type { Formula } from './math.ts';
import { EMPHASIS, STRONG, STRUCK } from './runs.ts';
import { scriptText } from './scripts.ts';
import { seamBetween } from './seams.ts';
import type { Video } from './videos.ts';

/** What the rules for phrases need of the writer. */
export interface Phrasing {
  readonly flow: Flow;
  readonly links: LinkResolver;
  readonly footnotes: Footnotes;
  readonly fallbacks: Fallbacks;
  /** The films that have their link. */
  readonly videos: Set<string>;
  writeChildren(element: Element): void;
}

const STYLES = new Map([
  ...['b', 'strong'].map((name) => [name, STRONG] as const),
  ...['i', 'em', 'var', 'dfn'].map((name) => [name, EMPHASIS] as const),
  ...['s', 'del', 'strike'].map((name) => [name, STRUCK] as const),
]);
const CODE = tagSet('code tt kbd samp');
const HAS_LOOK = /block|font-[ws]|line-through|note/;
const SIDE_NOTE = /(side|margin|footnote_*)note(\s|$)/;
const OWN_LINE = /(^|\s)(d-)?block(\s|$)|display:\s*block/;
const LOOKS = [
  [/font-weight:\s*(bold|[6-9]00)/, STRONG],
  [/font-style:\s*italic/, EMPHASIS],
  [/(^|[\s:])line-through/, STRUCK],
] as const;

/** Writes an element that is part of a line. */
export function writePhrase(element: Element, writer: Phrasing): void {
  const { name, prev } = element;
  const { runs } = writer.flow;
  if (prev && isElement(prev) && runs.touchesText && !runs.inCode) runs.raiseSeam(seamBetween(prev, element));
  if (name === 'span') writeSpan(element, writer);
  else if (name === 'a') writeLink(element, writer);
  else if (CODE.has(name)) writeCodeSpan(element, writer);
  else if (STYLES.has(name)) writeStyled(element, STYLES.get(name)!, writer);
  else if (name === 'br') writer.flow.lineBreak();
  else if (name === 'img' || name === 'amp-img') writeImage(element, writer);
  else if (name === 'sup' || name === 'sub') writeScript(element, name, writer);
  else if (name === 'q') writeBetween('“', element, '”', writer);
  else if (name === 'rt') writeBetween('(', element, ')', writer);
  else if (name === 'button' || name === 'label') writeBetween(' ', element, ' ', writer);
  else writer.writeChildren(element);
}

/** A `span` means nothing, but editors and utility classes say on it what other pages say with tags. */
function writeSpan(span: Element, writer: Phrasing): void {
  const { style: css, class: classes } = span.attribs;
  const look = css === undefined ? classes : `${classes} ${css}`;
  if (look === undefined || !HAS_LOOK.test(look)) return writer.writeChildren(span);
  const { runs } = writer.flow;
  if (SIDE_NOTE.test(look) && !runs.isEmpty) return writeBetween(' (', span, ')', writer);
  const isLine = !runs.inCode && OWN_LINE.test(look);
  let style = 0;
  for (const [pattern, bit] of LOOKS) if (pattern.test(look)) style |= bit;
  if (isLine) runs.addBreak();
  writeStyled(span, style, writer);
  if (isLine) runs.addBreak();
}

export function writeStyled(element: Element, style: number, writer: Phrasing): void {
  const { runs } = writer.flow;
  const outer = runs.style;
  // Google Docs wraps whole documents in a `b` that is not bold.
  const isPlain = runs.inCode || (style === STRONG && /font-weight:\s*normal/.test(element.attribs.style ?? ''));
  if (!isPlain) runs.style |= style;
  writer.writeChildren(element);
  runs.style = outer;
}

/** A code span cannot hold links, and cutting it up for them makes it unreadable. One link goes around the whole. */
function writeCodeSpan(element: Element, writer: Phrasing): void {
  const { runs } = writer.flow;
  const link = runs.link || runs.inCode ? null : findNear(element, 2, isLink);
  if (!link || findNear(element, 2, (other) => other !== link && isLink(other))) return writeAsCode(element, writer);
  runs.link = writer.links.resolve(link.attribs.href!);
  writeAsCode(element, writer);
  runs.link = null;
}

const isLink = ({ name, attribs }: Element): boolean => name === 'a' && attribs.href !== undefined;

export function writeAsCode(element: Element, writer: Phrasing): void {
  const { runs } = writer.flow;
  const outer = runs.inCode;
  runs.inCode = true;
  writer.writeChildren(element);
  runs.inCode = outer;
}

export function writeFormula({ tex, display }: Formula, flow: Flow): void {
  // In a row, `\|` is a plain bar, so TeX's double bar needs its other name.
  if (flow.isCell) flow.runs.add('math', `$${tex.replaceAll('\\|', '\\Vert ').trimEnd()}$`);
  else if (!display || flow.heading) flow.runs.add('math', `$${tex}$`);
  else
    flow.add({
      kind: 'other',
      text: /^[\w\\({]/.test(tex) && !/^\d+[.)] /.test(tex) ? `$$\n${tex}\n$$` : `$$\n{}${tex}\n$$`,
    });
}

function writeLink(element: Element, writer: Phrasing): void {
  const { href } = element.attribs;
  const { runs, heading } = writer.flow;
  const label = href === undefined ? null : writer.footnotes.refer(element, href);
  if (label !== null) return runs.add('syntax', `[^${label}]`);
  // A heading that links to itself or to the table of contents is only a heading.
  if (href === undefined || runs.inCode || (heading > 0 && writer.links.anchorOf(href) !== null))
    return writer.writeChildren(element);
  runs.link = writer.links.resolve(href);
  writer.writeChildren(element);
  runs.link = null;
}

function writeImage(image: Element, { flow, links, fallbacks }: Phrasing): void {
  const alt = oneLine(image.attribs.alt ?? '');
  if (/(^|\s)(emoji|wp-smiley)(\s|$)/.test(image.attribs.class ?? '')) return flow.runs.addText(alt);
  const source = imageSource(image);
  const url = source && links.resolve(source);
  if (!url || fallbacks.repeats(image, source)) return;
  flow.runs.add('syntax', `![${writeLabel(alt)}](${destination(url)})`);
}

export function writeVideo({ source, title }: Video, { flow: { runs }, links, videos }: Phrasing): void {
  const url = links.resolve(source);
  // A lazy player is followed by its twin in `noscript`.
  if (!url || videos.has(url)) return;
  videos.add(url);
  const outer = runs.link;
  runs.addSpace();
  runs.link = url;
  runs.addText(title);
  runs.link = outer;
  runs.addSpace();
}

function writeScript(element: Element, tag: 'sup' | 'sub', writer: Phrasing): void {
  const link = findNear(element, 2, ({ name }) => name === 'a');
  // A footnote's label needs no brackets of the page's own.
  const isBracketed = link?.parent === element && labelOf(element) === `[${labelOf(link)}]`;
  if (isBracketed && writer.footnotes.refer(link, link.attribs.href ?? '') !== null) return writeLink(link, writer);
  const label = link ? null : labelOf(element, 20);
  const text = label && scriptText(label, tag);
  if (text) writer.flow.runs.addText(text);
  else writer.writeChildren(element);
}

function writeBetween(open: string, element: Element, close: string, writer: Phrasing): void {
  writer.flow.runs.addText(open);
  writer.writeChildren(element);
  writer.flow.runs.addText(close);
}
