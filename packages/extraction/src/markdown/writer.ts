import { type AnyNode, type Element, hasChildren, type Text } from 'domhandler';
import { findNear, isElement, isTextNode, labelOf, parentOf } from '../html/nodes.ts';
import { BLOCKS, HEADINGS, TABLE_PARTS, tagSet } from '../html/tags.ts';
import { type Block, hang, joinBlocks, type Nested, quote } from './blocks.ts';
import { isCalloutTitle } from './callouts.ts';
import { codeOf, isCodeBlock, isLineCount, PREFORMATTED } from './code.ts';
import { fence } from './fence.ts';
import { Flow } from './flow.ts';
import { Footnotes, withoutNumber } from './footnotes.ts';
import { isCopyLabel, isFurniture } from './furniture.ts';
import { staysHidden } from './hidden.ts';
import { Fallbacks } from './images.ts';
import { languageOf } from './language.ts';
import type { LinkResolver } from './links.ts';
import { itemNumber, writeList } from './list.ts';
import { formulaOf } from './math.ts';
import { isOrdinary } from './ordinary.ts';
import { type Phrasing, writeAsCode, writeFormula, writePhrase, writeStyled, writeVideo } from './phrases.ts';
import { STRONG } from './runs.ts';
import { isAriaTable, shapeOf } from './table-shape.ts';
import { writeGrid, writeRecords } from './table.ts';
import { isCustomPanel, Tabs } from './tabs.ts';
import { TypedMath } from './typed-math.ts';
import { videoOf } from './videos.ts';

/** Each level indents every line inside it, so deeper lists and quotes are written at this level. */
const MAX_NESTING = 16;
const ON_OWN_LINE = new Set([...BLOCKS, ...TABLE_PARTS, 'body', 'legend', 'noframes']);
const LISTS = tagSet('ul ol menu dir');

/** Walks the kept nodes once, and gives each element to its rule. */
export class Writer implements Nested, Phrasing {
  flow = new Flow();
  readonly fallbacks = new Fallbacks();
  readonly videos = new Set<string>();
  readonly footnotes: Footnotes;
  private readonly typedMath: TypedMath;
  private readonly tabs: Tabs;
  private nesting = 0;
  private inNote = false;
  /** Footnotes met inside a list or table wait here, since their definitions belong at the margin. */
  private readonly notes: Block[] = [];
  /** Lines of code in a cell can be read there but not copied, so they also follow the table in a fence. */
  private readonly listings: Block[] = [];

  constructor(
    page: readonly AnyNode[],
    readonly links: LinkResolver,
    private skip: ReadonlySet<AnyNode> | undefined,
  ) {
    this.footnotes = new Footnotes(page, links);
    this.typedMath = new TypedMath(page);
    this.tabs = new Tabs(page);
  }

  isLeftOut(node: AnyNode): boolean {
    return this.skip?.has(node) === true || (isElement(node) && !isOrdinary(node) && this.isUnwritten(node));
  }

  blocksOf(nodes: readonly AnyNode[]): Block[] {
    return this.within(new Flow(), nodes).finish();
  }

  cellOf(nodes: readonly AnyNode[]): string {
    return this.within(new Flow(true), nodes).finishCell();
  }

  writeChildren(element: Element): void {
    for (const child of element.children) this.write(child);
  }

  write(node: AnyNode): void {
    if (isTextNode(node)) this.writeText(node);
    else if (isElement(node)) this.writeElement(node);
    else if (hasChildren(node)) for (const child of node.children) this.write(child);
  }

  /** Items or rows that were selected without their list or table. */
  writeSiblings(elements: Element[]): void {
    const first = elements[0]!;
    this.flow.endBlock();
    if (first.name === 'li') this.writeList(parentOf(first), elements);
    else this.writeTable(null, elements);
  }

  /** All blocks, ending with the notes that the text refers to and that stood outside it. */
  finish(): Block[] {
    for (const note of this.footnotes.pending.keys()) this.writeNote(note);
    this.placeNotes();
    return this.flow.finish();
  }

  private writeText(node: Text): void {
    const { runs } = this.flow;
    // Most text nodes are the indentation of the page's source.
    if (runs.isEmpty && node.data.trim() === '') return;
    if (this.skip?.has(node) || isCopyLabel(node)) return runs.addSpace();
    const pieces = runs.inCode ? null : this.typedMath.split(node.data);
    if (!pieces) return keepsLineFeeds(node) ? this.flow.addLines(node.data) : runs.addText(node.data);
    for (const piece of pieces) {
      if (typeof piece === 'string') runs.addText(piece);
      else writeFormula(piece, this.flow);
    }
  }

  private writeElement(element: Element): void {
    const { name } = element;
    const { flow, footnotes } = this;
    if (footnotes.pending.size > 0 && footnotes.pending.has(element)) return this.writeNote(element);
    const isBlock = ON_OWN_LINE.has(name) || isCustomPanel(name);
    if (this.skip?.has(element)) return isBlock ? flow.separate() : undefined;
    if (!isOrdinary(element) && this.writeSpecial(element, isBlock)) return;
    if ((this.inNote || name === 'dt') && footnotes.isMarker(element, this.inNote)) return;
    if (isBlock) this.writeTabName(element);

    const mayBeCode = name === 'code' || name === 'table' || name === 'div';
    if (PREFORMATTED.has(name) || (mayBeCode && isCodeBlock(element))) return this.writeCode(element);
    if (!isBlock) return writePhrase(element, this);

    if (name === 'div' || (name === 'p' && flow.runs.isEmpty)) flow.separate();
    else flow.endBlock();
    this.writeBlock(element);
    flow.separate();
    if (this.notes.length > 0 && this.nesting === 0) this.placeNotes();
  }

  /** Deals with a formula, a film or a piece of furniture. False for anything else. */
  private writeSpecial(element: Element, isBlock: boolean): boolean {
    const formula = formulaOf(element);
    const video = videoOf(element);
    if (formula) writeFormula(formula, this.flow);
    else if (video && !staysHidden(element)) writeVideo(video, this);
    else if (!this.isUnwritten(element)) return false;
    // An icon stands between words, never inside one.
    else if (element.name === 'svg') this.flow.runs.raiseSeam('firm');
    else if (isBlock) this.flow.separate();
    return true;
  }

  private isUnwritten(element: Element): boolean {
    return isFurniture(element) || this.tabs.isMoved(element);
  }

  private writeBlock(element: Element): void {
    const { name, attribs, children } = element;
    const { flow } = this;
    const canNest = !flow.isCell && this.nesting < MAX_NESTING;
    const { role } = attribs;
    if (name === 'p' && attribs.class === 'admonition-title') writeStyled(element, STRONG, this);
    else if (role === 'heading' && !HEADINGS.has(name) && !flow.isCell && !flow.heading && labelOf(element, 100))
      this.writeHeading(element, /^[1-6]$/.exec(attribs['aria-level'] ?? '')?.[0] ?? '2');
    else if (canNest && isAriaTable(element)) this.writeTable(element, children);
    else if (name === 'p' || name === 'div') this.writeChildren(element);
    // Sphinx sets an API's signature as styled words; it is code.
    else if (name === 'dt' && /(^|\s)sig(\s|$)/.test(attribs.class ?? '')) this.writeSignature(element);
    else if (name === 'dt' || name === 'summary' || (HEADINGS.has(name) && (flow.isCell || isCalloutTitle(element))))
      writeStyled(element, STRONG, this);
    else if (HEADINGS.has(name)) this.writeHeading(element, name[1]!);
    else if (!canNest) this.writeFlat(element);
    else if (LISTS.has(name)) this.writeList(element, children);
    else if (name === 'table') this.writeTable(element, children);
    else if (name === 'blockquote') this.writeQuote(element);
    else if (name === 'hr') flow.add({ kind: 'rule', text: '---' });
    else this.writeChildren(element);
  }

  private writeTabName(panel: Element): void {
    const name = this.tabs.nameOf(panel);
    if (!name || labelOf(panel) === '') return;
    const heading = findNear(panel, 3, (child) => HEADINGS.has(child.name));
    if (!heading || this.skip?.has(heading) || labelOf(heading) !== name) this.flow.addLabel(name);
  }

  private writeHeading(heading: Element, level: string): void {
    this.flow.endBlock();
    this.flow.heading = Number(level);
    this.flow.headingSource = heading;
    this.writeChildren(heading);
    this.flow.endBlock();
    this.flow.heading = 0;
  }

  private writeSignature(term: Element): void {
    const { runs } = this.flow;
    const outer = runs.style;
    runs.style |= STRONG;
    writeAsCode(term, this);
    runs.style = outer;
  }

  /** Where blocks cannot nest, a list is lines with markers, and a table is a line a row. */
  private writeFlat(element: Element): void {
    let number = (element.name === 'ol' && itemNumber(element.attribs.start)) || 1;
    for (const child of element.children) {
      const name = isElement(child) && !this.isLeftOut(child) ? child.name : '';
      if (name === 'li') this.flow.runs.marker = element.name === 'ol' ? `${number++}. ` : '• ';
      if (name !== 'td' && name !== 'th') this.write(child);
      else {
        if (number++ > 1) this.flow.runs.addText('; ');
        this.writeChildren(child as Element);
      }
    }
    if (LISTS.has(element.name)) this.flow.runs.marker = '';
  }

  private writeCode(block: Element): void {
    const code = codeOf(block);
    const { flow } = this;
    flow.endBlock();
    if (code === '') return;
    const language = languageOf(block);
    // Highlighters print the language above the code.
    flow.dropLast(language);
    const fenced: Block = { kind: 'other', text: fence(code, language) };
    if (!flow.isCell) return flow.add(fenced);
    if (code.includes('\n')) this.listings.push(fenced);
    for (const line of code.split('\n')) {
      if (line.trim() !== '') flow.runs.add('code', line);
      flow.runs.addBreak();
    }
  }

  private writeList(list: Element | null, nodes: readonly AnyNode[]): void {
    for (const block of writeList(list, nodes, this, this.flow.last)) this.flow.add(block);
  }

  private writeQuote(element: Element): void {
    const blocks = this.blocksOf(element.children);
    // Old pages use `blockquote` to indent a table or a bare `pre`.
    const isIndent =
      blocks.length === 1 &&
      blocks[0]!.kind === 'other' &&
      /^[`|]/.test(blocks[0]!.text) &&
      !findNear(element, 4, ({ name, parent }) => name === 'code' && (parent as Element).name === 'pre');
    if (isIndent) this.flow.add(blocks[0]!);
    else if (blocks.length > 0) this.flow.add({ kind: 'other', text: quote(joinBlocks(blocks)) });
  }

  private writeTable(table: Element | null, parts: readonly AnyNode[]): void {
    const { captions, rows, use } = shapeOf(table, parts, this);
    for (const caption of captions) this.write(caption);
    if (use === 'layout')
      for (const row of rows) for (const cell of isLineCount(row) ? row.slice(1) : row) this.write(cell);
    else for (const block of (use === 'grid' ? writeGrid : writeRecords)(rows, this)) this.flow.add(block);
    for (const listing of this.listings.splice(0)) this.flow.add(listing);
  }

  /** A note that the text refers to is written whole, whatever the choice of main content made of it. */
  private writeNote(note: Element): void {
    const { footnotes, skip, inNote } = this;
    const label = footnotes.pending.get(note)!;
    footnotes.pending.delete(note);
    [this.skip, this.inNote] = [undefined, true];
    const text = joinBlocks(this.blocksOf(note.name === 'table' ? [note] : note.children));
    [this.skip, this.inNote] = [skip, inNote];
    this.notes.push({ kind: 'other', text: hang(`[^${label}]: `, withoutNumber(text, label), '    ').trimEnd() });
    if (this.nesting === 0) this.placeNotes();
  }

  private placeNotes(): void {
    if (this.notes.length > 0) this.flow.dropLast('---');
    for (const note of this.notes.splice(0)) this.flow.add(note);
  }

  private within(flow: Flow, nodes: readonly AnyNode[]): Flow {
    const outer = this.flow;
    this.flow = flow;
    this.nesting++;
    for (const node of nodes) this.write(node);
    this.nesting--;
    this.flow = outer;
    return flow;
  }
}

/** Comments and chat messages are typed in lines, which a style keeps. */
function keepsLineFeeds(text: Text): boolean {
  if (!text.data.includes('\n')) return false;
  const { style = '', class: classes = '' } = parentOf(text)?.attribs ?? {};
  return /white-space:\s*pre/.test(style.slice(0, 500)) || classes.slice(0, 500).includes('whitespace-pre');
}
