import { createHash } from 'node:crypto';
import type { Chunk } from '@gleaner/schema';
import { lineBoundary, proseBoundary } from './boundary.ts';
import { type Segment, segments } from './segments.ts';

interface Section {
  headings: string[];
  segments: Segment[];
}

/** Every chunk carries its headings, so each is cut to this length. */
const MAX_HEADING_CHARS = 200;

/**
 * Cuts Markdown into chunks of at most `maxChars`. No chunk crosses a heading, so an edit changes only its own section's
 * chunks. An id is a hash of the page's URL, the headings and the text, and of how many equal chunks came before.
 */
export function chunk(markdown: string, url: string, maxChars: number): Chunk[] {
  const repeats = new Map<string, number>();
  return sections(markdown).flatMap(({ headings, segments }) =>
    pack(markdown, segments, maxChars).map((text) => {
      const first = hash([url, headings, text]);
      const repeat = repeats.get(first) ?? 0;
      repeats.set(first, repeat + 1);
      return { id: repeat === 0 ? first : hash([first, repeat]), headings, markdown: text };
    }),
  );
}

const hash = (parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** A heading with nothing under it but a subheading goes with that subheading's section. */
function sections(markdown: string): Section[] {
  const found: Section[] = [{ headings: [], segments: [] }];
  let path: { level: number; text: string }[] = [];
  for (const segment of segments(markdown)) {
    if (segment.kind === 'heading') {
      const line = markdown.slice(segment.start, segment.end);
      const level = line.indexOf(' ');
      const isFirstChild = found.at(-1)!.segments.at(-1)?.kind === 'heading' && level > path.at(-1)!.level;
      path = [...path.filter((above) => above.level < level), { level, text: headingText(line.slice(level)) }];
      if (!isFirstChild) found.push({ headings: [], segments: [] });
      found.at(-1)!.headings = path.map(({ text }) => text);
    }
    found.at(-1)!.segments.push(segment);
  }
  return found;
}

/** A heading's words, without its markup. */
function headingText(markdown: string): string {
  return markdown
    .slice(0, MAX_HEADING_CHARS * 10)
    .replace(/\\([^\w\s]|_)|(`+) ?(.+?) ?\2|\]\(\S*\)|!?\[(?=.*\]\()|(?<!\w)\*+(?=\S)|(?<=\S)\*+(?!\w)/g, '$1$3')
    .trim()
    .slice(0, MAX_HEADING_CHARS);
}

/** Fills each chunk with whole segments, and splits only one that is too long by itself. */
function pack(markdown: string, segments: Segment[], maxChars: number): string[] {
  const texts: string[] = [];
  let open: { start: number; end: number; onlyHeadings: boolean } | undefined;
  for (const segment of segments) {
    if (open && segment.end - open.start <= maxChars) {
      open = { start: open.start, end: segment.end, onlyHeadings: open.onlyHeadings && segment.kind === 'heading' };
      continue;
    }
    const fits = segment.end - segment.start <= maxChars;
    // Headings stay with the start of a long paragraph.
    const leads = open?.onlyHeadings && !fits && segment.kind === 'text' && segment.start - open.start < maxChars / 3;
    if (open && !leads) texts.push(markdown.slice(open.start, open.end));
    if (!fits)
      for (const part of split(markdown.slice(leads ? open!.start : segment.start, segment.end), segment, maxChars))
        texts.push(part);
    open = fits ? { ...segment, onlyHeadings: segment.kind === 'heading' } : undefined;
  }
  if (open) texts.push(markdown.slice(open.start, open.end));
  return texts;
}

/** Each part of a code block is fenced, and each part of a table has its header, unless those leave no room. */
function split(text: string, { kind, closing }: Segment, maxChars: number): string[] {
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

  const parts: string[] = [];
  for (let start = 0; start < body.length;) {
    const rest = body.slice(start, start + room * 2 + 1);
    const end = isProse ? proseBoundary(rest, room) : lineBoundary(rest, room);
    const part = isProse ? rest.slice(0, end).trim() : rest.slice(0, end);
    if (part.trim() !== '') parts.push(head + part + tail);
    start += rest[end] === '\n' ? end + 1 : end;
  }
  return parts;
}
