import { lineBoundary, proseBoundary } from './boundary.ts';
import type { Segment } from './segments.ts';

export interface Piece {
  text: string;
  /** Where its own text begins in the Markdown, whatever fence or header was put before that. */
  start: number;
}

/** A run of segments, known to the first and the last of them. */
interface Group {
  first: number;
  last: number;
}

/**
 * Packs one section's segments into texts of at most `maxChars`, and splits only a segment that is too long by itself.
 * Filling from the top would let one edit shift every later chunk. Instead neighbours are joined in an order that
 * their own text decides, so an edit reaches only the chunks beside it.
 */
export function pack(markdown: string, segments: Segment[], maxChars: number): Piece[] {
  const groups = segments.map((_, index): Group => ({ first: index, last: index }));
  const lengthOf = (first: number, last: number): number => segments[last]!.end - segments[first]!.start;
  const seams = segments
    .slice(1)
    .map((segment, index) => ({ index, rank: rankOf(markdown, segments[index]!, segment) }));

  for (const { index } of seams.sort((a, b) => a.rank - b.rank)) {
    const { first } = groups[index]!;
    const { last } = groups[index + 1]!;
    // A heading stays with the start of a paragraph that has to be split anyway.
    const leadsLongText =
      segments[index]!.kind === 'heading' &&
      segments[last]!.kind === 'text' &&
      lengthOf(last, last) > maxChars &&
      lengthOf(first, index) < maxChars / 3;
    if (leadsLongText || lengthOf(first, last) <= maxChars) groups[first] = groups[last] = { first, last };
  }

  const pieces: Piece[][] = [];
  for (let first = 0; first < segments.length; first = groups[first]!.last + 1) {
    const last = segments[groups[first]!.last]!;
    const { start } = segments[first]!;
    const whole = { text: markdown.slice(start, last.end), start };
    pieces.push(whole.text.length <= maxChars ? [whole] : split(whole, last, maxChars));
  }
  return pieces.flat();
}

/** Lower ranks are joined first: a heading to what it heads, then a line ending in a colon, then the rest by a hash. */
function rankOf(markdown: string, before: Segment, after: Segment): number {
  if (before.kind === 'heading') return -2;
  if (markdown[before.end - 1] === ':') return -1;
  let hash = 0x811c9dc5; // FNV-1a
  const end = Math.min(after.end, after.start + 100);
  for (let index = after.start; index < end; index++) hash = Math.imul(hash ^ markdown.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Each part of a code block is fenced, and each part of a table has its header, unless those leave no room. */
function split({ text, start: offset }: Piece, { kind, closing }: Segment, maxChars: number): Piece[] {
  const firstLine = text.indexOf('\n') + 1;
  let head =
    kind === 'code'
      ? text.slice(0, firstLine)
      : kind === 'table'
        ? text.slice(0, text.indexOf('\n', firstLine) + 1)
        : '';
  let tail = kind === 'code' ? `\n${closing}` : '';
  if (head.length + tail.length > maxChars * 0.7) head = tail = '';
  const isProse = kind === 'text' || kind === 'heading';
  const room = maxChars - head.length - tail.length;
  const body = text.slice(head.length, tail && text.endsWith(tail) ? -tail.length : undefined);

  const parts: Piece[] = [];
  for (let start = 0; start < body.length;) {
    const rest = body.slice(start, start + room * 2 + 1);
    const end = isProse ? proseBoundary(rest, room) : lineBoundary(rest, room);
    const part = isProse ? rest.slice(0, end).trim() : rest.slice(0, end);
    if (part.trim() !== '') parts.push({ text: head + part + tail, start: offset + head.length + start });
    start += rest[end] === '\n' ? end + 1 : end;
  }
  return parts;
}
