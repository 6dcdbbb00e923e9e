import { escapeUTF8 as escape } from 'entities';
import type { Block, PlacedLine, TextBlock } from './blocks.ts';
import type { Footnote } from './footnotes.ts';
import type { JoinLines } from './hyphens.ts';
import { inlineHtml } from './inline.ts';
import type { Line } from './lines.ts';
import { hasLeader, LEADER } from './markers.ts';
import type { Grid } from './tables.ts';

const MAX_SPACES = 120;
const MAX_LIST_DEPTH = 8;

/** Code is set in a grid, so its spaces and blank lines follow from where its pieces stand. */
function codeOf(lines: PlacedLine[]): string {
  const margin = lines.reduce((least, line) => Math.min(least, line.left), Infinity);
  const rows = lines.map((line, at) => {
    const [first] = line.fragments;
    const advance = (first!.right - first!.left) / first!.text.length || line.size;
    let right = margin;
    const pieces = line.fragments.map((fragment) => {
      const spaces = Math.min(MAX_SPACES, Math.max(0, Math.round((fragment.left - right) / advance)));
      right = fragment.right;
      return ' '.repeat(spaces) + fragment.text;
    });
    const gap = line.baseline - (lines[at - 1] ?? line).baseline;
    return (gap > 1.9 * line.size ? '\n' : '') + pieces.join('');
  });
  return rows.join('\n');
}

const htmlOf = (lines: Line[], join: JoinLines, start = 0): string =>
  inlineHtml(join(lines.map((line) => line.text)), lines, start);

function tableOf(grid: Grid, join: JoinLines): string {
  const rows = grid.map((cells, at) => {
    const tag = at === 0 ? 'th' : 'td';
    return `<tr>${cells.map((lines) => `<${tag}>${htmlOf(lines, join)}</${tag}>`).join('')}</tr>`;
  });
  return `<table>${rows.join('')}</table>`;
}

/** The lists that are open, outermost first. Items nest by how far they are indented. */
class OpenLists {
  private readonly lists: { indent: number; tag: string; next: number | null }[] = [];

  /** The markup that leads up to an item's text. */
  item({ lines, marker }: TextBlock): string {
    const { left, size, column } = lines[0]!;
    const [indent, number] = [(left - column.left) / size, marker!.number];
    const tag = number === null ? 'ul' : 'ol';
    let html = '';
    while (this.lists.length > 1 && indent < this.lists.at(-1)!.indent - 0.8) html += this.closeOne();
    const open = this.lists.at(-1);
    if (open && (indent < open.indent + 0.8 || this.lists.length === MAX_LIST_DEPTH)) {
      if (open.next === number) {
        open.next = number === null ? null : number + 1;
        return `${html}</li><li>`;
      }
      html += this.closeOne();
    }
    this.lists.push({ indent, tag, next: number === null ? null : number + 1 });
    return `${html}<${tag} start="${number ?? 1}"><li>`;
  }

  close(): string {
    return this.lists.length > 0 ? this.closeOne() + this.close() : '';
  }

  private closeOne(): string {
    return `</li></${this.lists.pop()!.tag}>`;
  }
}

export function textOf({ lines }: TextBlock, join: JoinLines): string {
  const text = join(lines.map((line) => line.text));
  return hasLeader(text) && text.length < 1000 ? text.replace(LEADER, ' … ') : text;
}

/** The blocks as HTML, so that one writer makes the Markdown of pages and documents alike. */
export function toHtml(blocks: Block[], headings: Map<Block, number>, join: JoinLines): string {
  const lists = new OpenLists();
  const parts = blocks.map((block) => {
    if (block.kind === 'table') return lists.close() + tableOf(block.grid, join);
    if (block.kind === 'code') return `${lists.close()}<pre>${escape(codeOf(block.lines))}</pre>`;
    const [text, level] = [textOf(block, join), headings.get(block)];
    // A leader's dots became an ellipsis, which the page never drew.
    const lines = hasLeader(block.lines.at(-1)!.text) ? [] : block.lines;
    if (block.marker && !level) return lists.item(block) + inlineHtml(text, lines, block.marker.length);
    const tag = level ? `h${level}` : 'p';
    return `${lists.close()}<${tag}>${inlineHtml(text, lines)}</${tag}>`;
  });
  return parts.join('') + lists.close();
}

export function notesHtml(notes: Footnote[], join: JoinLines): string {
  const items = notes.map(
    ({ lines, labelLength }, at) => `<li id="footnote-${at}">${htmlOf(lines, join, labelLength)}</li>`,
  );
  return `<ol>${items.join('')}</ol>`;
}
