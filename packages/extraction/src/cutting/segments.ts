/** A stretch of Markdown that is best not split: a heading, paragraph, list item, table or code block. */
export interface Segment {
  kind: 'heading' | 'code' | 'table' | 'text';
  start: number;
  end: number;
  /** For code: the line that closes its fence, indented and quoted as the block is. */
  closing?: string;
}

const FENCE = /^((?:[ >]|[-+*] |\d{1,9}[.)] |\[\^[\w-]+\]: ){0,200})(`{3,}(?=[^`]*$)|~{3,}|\$\$$)/;
const HEADING = /^#{1,6} +\S/;
const ROW = /^[ >]*(?:[-+*] |\d+[.)] )?\|/;
const ITEM = /^ *(?:[-+*]|\d{1,9}[.)]) /;

/** Splits Markdown by its lines, in one pass. It reads any Markdown well enough to cut it, and Gleaner's own exactly. */
export function* segments(markdown: string): Generator<Segment> {
  let open: Segment | undefined;
  let fence: { marks: string; indent: number } | undefined;
  for (let start = 0; start < markdown.length;) {
    const lineFeed = markdown.indexOf('\n', start);
    const end = lineFeed < 0 ? markdown.length : lineFeed;
    const line = markdown.slice(start, end);

    if (open && fence) {
      open.end = end;
      if (closes(line, fence)) fence = undefined;
    } else {
      const [, prefix = '', marks] = FENCE.exec(line) ?? [];
      const kind = marks ? 'code' : HEADING.test(line) ? 'heading' : ROW.test(line) ? 'table' : 'text';
      const isBlank = /^[\s>]*$/.test(line);
      if (open?.kind === kind && !isBlank && (kind === 'table' || (kind === 'text' && !ITEM.test(line)))) {
        open.end = end;
      } else {
        if (open) yield open;
        open = isBlank ? undefined : { kind, start, end };
        if (open && marks) {
          const margin = prefix.replace(/\[\^.*\]: /, '    ').replace(/[^>]/g, ' ');
          fence = { marks, indent: margin.length };
          open.closing = margin + marks;
        }
      }
    }
    start = end + 1;
  }
  if (open) yield open;
}

/** A fence closes with at least as many marks, indented by less than four more (CommonMark 4.5). */
function closes(line: string, { marks, indent }: { marks: string; indent: number }): boolean {
  const at = line.indexOf(marks);
  return at >= 0 && at < indent + 4 && /^[ >]*$/.test(line.slice(0, at)) && /^[`~$]*\s*$/.test(line.slice(at));
}
