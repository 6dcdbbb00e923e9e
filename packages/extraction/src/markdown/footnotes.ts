import { unescape } from 'node:querystring';
import type { AnyNode, Element } from 'domhandler';
import { adjacent, findNear, labelOf, parentOf, visit } from '../html/nodes.ts';
import { tagSet } from '../html/tags.ts';
import { escapeLineStart } from './escape.ts';
import type { LinkResolver } from './links.ts';
import { scriptText } from './scripts.ts';

const NOTE_WORDS = /foot|endnote|noteref|cite_note|(^|[\s_#-])(fn|ftnt?|edn|note)([^a-z]|$)/i;
const MARKER = /^[[(]?\s*([\p{L}\d*†‡]{1,3}|note \d+)\s*[\])]?$/u;
const NOTE_HOLDERS = tagSet('li p div aside dd table');
const BACKLINK = /back-?(link|ref)|footnote-(back|return)|reversefootnote/i;

/** Pairs a page's footnote references with their notes, for GFM's `[^1]` and `[^1]: …`. */
export class Footnotes {
  /** Notes that have been referred to and not yet written, with their labels. */
  readonly pending = new Map<Element, string>();
  private readonly labels = new Map<Element, string>();
  private readonly used = new Set<string>();
  private readonly referenceIds = new Set<string>();
  private readonly markers = new Set<Element>();
  private index?: { targets: Map<string, Element>; order: Map<Element, number> };

  /** `scope` is where notes are looked for. */
  constructor(
    private readonly scope: readonly AnyNode[],
    private readonly links: LinkResolver,
  ) {}

  /** The label, if this link refers to a note further down the page. */
  refer(link: Element, href: string): string | null {
    const anchor = this.links.anchorOf(href);
    if (!anchor) return null;
    const { id, name, role, class: classes } = link.attribs;
    const parent = parentOf(link);
    const isNamed = NOTE_WORDS.test(`${role} ${classes} #${anchor} ${parent?.name === 'sup' && parent.attribs.class}`);
    const raised = findNear(link, 1, (child) => child.name === 'sup');
    if (!isNamed && parent?.name !== 'sup' && !raised) return null;
    const marker = MARKER.exec(labelOf(link) ?? '')?.[1];
    const note = marker ? this.noteAt(anchor, link, isNamed) : null;
    if (!note) return null;

    for (const known of [id, name, parent?.attribs.id, raised?.attribs.id]) if (known) this.referenceIds.add(known);
    let label = this.labels.get(note);
    if (label === undefined) {
      label = /^[a-z\d]+$/.test(marker!) ? marker! : `${this.labels.size + 1}`;
      if (this.used.has(label)) label = `${label}-${this.labels.size + 1}`;
      this.used.add(label);
      this.labels.set(note, label);
      this.pending.set(note, label);
    }
    return label;
  }

  /** A note's own number, or its way back to the text. The label stands for both. */
  isMarker(element: Element, inNote: boolean): boolean {
    if (!inNote) return this.markers.has(element);
    const { href = '', role = '', class: classes = '' } = element.attribs;
    if (
      this.referenceIds.has(this.links.anchorOf(href) ?? '') ||
      BACKLINK.test(`${role} ${classes}`) ||
      /(^|\s)label(\s|$)/.test(classes)
    )
      return true;
    return element.name === 'a' && /^[↩↑^]/.test(labelOf(element) ?? '');
  }

  private noteAt(id: string, link: Element, isNamed: boolean): Element | null {
    const { targets, order } = (this.index ??= indexAnchors(this.scope));
    const target = targets.get(id) ?? targets.get(unescape(id));
    if (!target || order.get(target)! <= order.get(link)!) return null;
    if (target.name === 'dt') {
      const definition = adjacent(target, 'next');
      if (definition) this.markers.add(target);
      return definition;
    }
    // The anchor may be the note, or sit at its start.
    let note: Element | null = target;
    for (let level = 0; note && level < 2 && !NOTE_HOLDERS.has(note.name); level++) note = parentOf(note);
    if (!note || !NOTE_HOLDERS.has(note.name) || order.get(note)! <= order.get(link)!) return null;
    if (labelOf(note) === '') return null;
    if (note !== target && note.name !== 'li' && note.name !== 'p' && labelOf(note, 1000) === null) return null;
    return isNamed || note.name === 'li' ? note : null;
  }
}

function indexAnchors(scope: readonly AnyNode[]): { targets: Map<string, Element>; order: Map<Element, number> } {
  const targets = new Map<string, Element>();
  const order = new Map<Element, number>();
  visit(scope, (element) => {
    const id = element.attribs.id ?? (element.name === 'a' ? element.attribs.name : undefined);
    if (id && !targets.has(id)) targets.set(id, element);
    if (id || element.name === 'a' || NOTE_HOLDERS.has(element.name)) order.set(element, order.size);
  });
  return { targets, order };
}

/** A note's Markdown, less the number or star that the page typed at its start. */
export function withoutNumber(markdown: string, label: string): string {
  const starts = [`${label}\\. `, `${label}\\) `, `[${label}] `, '\\* ', '. ', scriptText(label, 'sup') ?? '. '];
  const typed = starts.find((start) => markdown.startsWith(start));
  return typed ? escapeLineStart(markdown.slice(typed.length).trimStart()) : markdown;
}
