import type { Element } from 'domhandler';
import type { Block } from './blocks.ts';
import { writeInline } from './inline.ts';
import { Runs, STRONG } from './runs.ts';

/** The blocks of one container (the page, a list item, a quote or a table cell), and the paragraph being written. */
export class Flow {
  private readonly blocks: Block[] = [];
  readonly runs = new Runs();
  /** The level of the heading being written, or 0. */
  heading = 0;
  headingSource: Element | undefined;

  /** In a cell, blocks become lines of one paragraph. */
  constructor(readonly isCell = false) {}

  get last(): Block | undefined {
    return this.blocks.at(-1);
  }

  /** Ends the paragraph or heading. */
  endBlock(): void {
    if (this.runs.isEmpty) return;
    if (this.isCell) return this.runs.addBreak();
    const runs = this.runs.take();
    if (this.heading)
      this.blocks.push({
        kind: 'heading',
        text: `${'#'.repeat(this.heading)} ${writeInline(runs, 'heading')}`,
        source: this.headingSource,
      });
    else this.blocks.push({ kind: 'paragraph', text: writeInline(runs, 'paragraph') });
    this.heading = 0;
    // A link around a whole card is written once, on its first words.
    const { link } = this.runs;
    if (link && runs.some((run) => run.link === link && run.kind !== 'syntax')) this.runs.link = null;
  }

  /** The edge of a plain block, which within a heading only separates words. */
  separate(): void {
    if (this.heading) this.runs.addSpace();
    else this.endBlock();
  }

  /** Two in a row are how old pages end a paragraph. */
  lineBreak(): void {
    if (this.runs.endsInBreak) this.endBlock();
    else this.runs.addBreak();
  }

  addLines(text: string): void {
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0 && !this.heading) this.lineBreak();
      this.runs.addText(index > 0 ? ` ${line}` : line);
    }
  }

  /** A line in bold, which names what follows. */
  addLabel(text: string): void {
    this.endBlock();
    const { style } = this.runs;
    this.runs.style |= STRONG;
    this.runs.addText(text);
    this.runs.style = style;
    this.endBlock();
  }

  add(block: Block): void {
    this.endBlock();
    if (block.kind !== 'rule' || (this.last && this.last.kind !== 'rule')) this.blocks.push(block);
  }

  /** Takes back the last block, if it is only this text in any case. */
  dropLast(text: string): void {
    if (this.last?.text.length === text.length && this.last.text.toLowerCase() === text) this.blocks.pop();
  }

  finish(): Block[] {
    this.endBlock();
    if (this.last?.kind === 'rule') this.blocks.pop();
    return this.blocks;
  }

  finishCell(): string {
    return this.runs.isEmpty ? '' : writeInline(this.runs.take(), 'cell');
  }
}
