import type { Block, Cell, Inline, List, Table } from '@firecrawl/anydoc-wasm';
import { escapeUTF8 as escape } from 'entities';
import { boxHtml, writeBoxes } from '../checkboxes.ts';
import type { Content } from './convert.ts';

const STYLE_TAGS = [
  ['code', 'code'],
  ['strike', 'del'],
  ['italic', 'em'],
  ['bold', 'strong'],
] as const;

const math = (tex: string, display: string): string => `<math display="${display}" alttext="${escape(tex)}"></math>`;

/** Writes anydoc's model as HTML, for the writer of web pages. */
class HtmlWriter {
  /** The number of each note, in the order of the references. */
  private readonly noteNumbers = new Map<string, number>();

  document({ blocks, notes }: Content): string {
    const body = this.blocks(blocks);
    const items = notes.map(
      ({ id, blocks: own }) => `<li id="footnote-${this.noteNumber(id)}">${this.blocks(own)}</li>`,
    );
    return `${body}<ol>${items.join('')}</ol>`;
  }

  private noteNumber(id: string): number {
    if (!this.noteNumbers.has(id)) this.noteNumbers.set(id, this.noteNumbers.size + 1);
    return this.noteNumbers.get(id)!;
  }

  private blocks(blocks: Block[] = []): string {
    return blocks.map((block) => this.block(block)).join('');
  }

  private block({ kind, level = 1, content, list, table, blocks, lang, text = '' }: Block): string {
    if (list) return this.list(list);
    if (table) return this.table(table);
    if (kind === 'heading') return `<h${level}>${this.inlines(content)}</h${level}>`;
    if (kind === 'blockQuote') return `<blockquote>${this.blocks(blocks)}</blockquote>`;
    if (kind === 'codeBlock')
      return `<pre><code${lang ? ` class="language-${escape(lang)}"` : ''}>${escape(text)}</code></pre>`;
    if (kind === 'math') return math(text, 'block');
    return kind === 'rule' ? '<hr>' : `<p>${this.inlines(content)}</p>`;
  }

  private list({ marker, start, items }: List): string {
    const written = items.map(({ blocks }) => `<li>${this.blocks(blocks)}</li>`);
    return marker === 'bullet' ? `<ul>${written.join('')}</ul>` : `<ol start="${start}">${written.join('')}</ol>`;
  }

  /** Few files mark a header row, but a table's first row nearly always is one. */
  private table({ grid, headerRows, kind }: Table): string {
    const rows = grid.map((slots) => slots.flatMap(({ cell }) => cell ?? []));
    if (kind === 'layout') return this.blocks(rows.flat().flatMap((cell) => cell.blocks));
    const headers = headerRows < rows.length ? Math.max(headerRows, 1) : 1;
    const written = rows.map((cells, at) => cells.map((cell) => this.cell(cell, at < headers ? 'th' : 'td')).join(''));
    return `<table><tr>${written.join('</tr><tr>')}</tr></table>`;
  }

  private cell({ blocks, colSpan, rowSpan }: Cell, tag: string): string {
    // A slide's template makes a list of whatever its cells hold.
    const items = blocks.length === 1 && blocks[0]!.list?.marker === 'bullet' ? blocks[0]!.list.items : [];
    const spans = colSpan * rowSpan > 1 ? ` colspan="${colSpan}" rowspan="${rowSpan}"` : '';
    return `<${tag}${spans}>${this.blocks(items.length === 1 ? items[0]!.blocks : blocks)}</${tag}>`;
  }

  private inlines(inlines: Inline[] = []): string {
    return inlines.map((inline) => this.inline(inline)).join('');
  }

  private inline({ kind, text = '', style, content, target, noteId, checked }: Inline): string {
    if (kind === 'lineBreak') return '<br>';
    if (kind === 'math') return math(text, 'inline');
    if (kind === 'checkbox') return boxHtml(checked);
    if (kind === 'noteRef') {
      const number = this.noteNumber(noteId!);
      return `<sup><a href="#footnote-${number}">${number}</a></sup>`;
    }
    if (kind === 'link') {
      const label = this.inlines(content);
      return target?.kind === 'external' ? `<a href="${escape(target.value)}">${label}</a>` : label;
    }
    return STYLE_TAGS.reduce((html, [name, tag]) => (style?.[name] ? `<${tag}>${html}</${tag}>` : html), escape(text));
  }
}

export function toHtml(content: Content): string {
  return writeBoxes(new HtmlWriter().document(content));
}
