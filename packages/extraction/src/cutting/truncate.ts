import { lineBoundary, proseBoundary } from './boundary.ts';
import { type Segment, segments } from './segments.ts';

const MARKER = '\n\n[truncated]';
/** Under a very small limit the marker would crowd out the text. */
const SHORT_MARKER = '…';

/** Null if the Markdown fits. Otherwise `text` and `marker` together are at most `maxChars` long. */
export function truncate(markdown: string, maxChars: number): { text: string; marker: string } | null {
  if (markdown.length <= maxChars) return null;
  const marker = maxChars >= MARKER.length * 3 ? MARKER : SHORT_MARKER;
  const room = maxChars - marker.length;

  let end = 0;
  for (const segment of segments(markdown)) {
    if (segment.end <= room) {
      // A heading is kept only with something under it.
      if (segment.kind !== 'heading' || end < room / 2) end = segment.end;
      continue;
    }
    // Ending at a whole block is worth a fifth of the room.
    const part =
      end >= room * 0.8 ? '' : firstPart(markdown.slice(segment.start, segment.end), segment, room - segment.start);
    if (part) return marked(markdown.slice(0, segment.start) + part, marker);
    break;
  }
  return marked(markdown.slice(0, end), marker);
}

function marked(text: string, marker: string): { text: string; marker: string } {
  // Nothing may follow a closing fence on its line.
  return { text, marker: marker === SHORT_MARKER && /(```|~~~)$/.test(text) ? '' : marker };
}

function firstPart(text: string, { kind, closing }: Segment, room: number): string {
  if (room <= 0) return '';
  if (kind === 'code') {
    const opening = text.indexOf('\n') + 1;
    const left = room - opening - closing!.length - 1;
    if (opening === 0 || left < MARKER.length) return '';
    return `${text.slice(0, opening + lineBoundary(text.slice(opening), left))}\n${closing}`;
  }
  const rows = kind === 'table' ? text.slice(0, Math.max(text.lastIndexOf('\n', room), 0)) : '';
  return rows.includes('\n') ? rows : text.slice(0, proseBoundary(text, room)).trimEnd();
}
