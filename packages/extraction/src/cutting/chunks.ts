import { hash } from 'node:crypto';
import type { Chunk } from '@gleaner/schema';
import { pack } from './pack.ts';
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
      const first = idOf([url, headings, text]);
      const repeat = repeats.get(first) ?? 0;
      repeats.set(first, repeat + 1);
      return { id: repeat === 0 ? first : idOf([first, repeat]), headings, markdown: text };
    }),
  );
}

const idOf = (parts: unknown[]): string => hash('sha256', JSON.stringify(parts)).slice(0, 32);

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
