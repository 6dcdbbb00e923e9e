import type { Anchor, Chunk } from '@gleaner/schema';
import { pack } from './pack.ts';
import { type Segment, segments } from './segments.ts';

export type Passage = Omit<Chunk, 'id'>;

interface Heading {
  level: number;
  text: string;
  start: number;
}

interface Section {
  /** The headings above it, outermost first. */
  path: Heading[];
  segments: Segment[];
}

/** Every passage carries its headings, so each is cut to this length. */
const MAX_HEADING_CHARS = 200;
/** RFC 8118, section 3. */
const PDF_PAGE = /^page=\d+$/;

/**
 * Cuts Markdown into passages of at most `maxChars`. None crosses a heading, so an edit changes only its own section's.
 * A passage's URL leads to the innermost of its headings that has an anchor, or to the PDF page on which it begins.
 */
export function passages(markdown: string, url: string, maxChars: number, anchors: Anchor[] = []): Passage[] {
  const fragments = new Map(anchors.map(({ at, fragment }) => [at, fragment]));
  const pdfPages = anchors.filter(({ fragment }) => PDF_PAGE.test(fragment));
  let pagesBegun = 0;
  return sections(markdown).flatMap(({ path, segments }) => {
    const headings = path.map(({ text }) => text);
    const ofHeading = path.map(({ start }) => fragments.get(start)).findLast(Boolean);
    return pack(markdown, segments, maxChars).map(({ text, start }) => {
      while (pagesBegun < pdfPages.length && pdfPages[pagesBegun]!.at <= start) pagesBegun++;
      return { url: withFragment(url, pdfPages[pagesBegun - 1]?.fragment ?? ofHeading), headings, markdown: text };
    });
  });
}

export function withFragment(url: string, fragment: string | undefined): string {
  if (fragment === undefined || url.includes('#')) return url;
  // Half a surrogate pair cannot be escaped.
  return `${url}#${encodeURI(fragment.replace(/\p{Cs}/gu, '\ufffd'))}`;
}

/** A heading with nothing under it but a subheading goes with that subheading's section. */
function sections(markdown: string): Section[] {
  const found: Section[] = [{ path: [], segments: [] }];
  let path: Heading[] = [];
  for (const segment of segments(markdown)) {
    if (segment.kind === 'heading') {
      const line = markdown.slice(segment.start, segment.end);
      const level = line.indexOf(' ');
      const isFirstChild = found.at(-1)!.segments.at(-1)?.kind === 'heading' && level > path.at(-1)!.level;
      const heading = { level, text: headingText(line.slice(level)), start: segment.start };
      path = [...path.filter((above) => above.level < level), heading];
      if (!isFirstChild) found.push({ path, segments: [] });
      found.at(-1)!.path = path;
    }
    found.at(-1)!.segments.push(segment);
  }
  return found;
}

/** A heading's words, without its markup. */
export function headingText(markdown: string): string {
  return markdown
    .slice(0, MAX_HEADING_CHARS * 10)
    .replace(/\\([^\w\s]|_)|(`+) ?(.+?) ?\2|\]\(\S*\)|!?\[(?=.*\]\()|(?<!\w)\*+(?=\S)|(?<=\S)\*+(?!\w)/g, '$1$3')
    .trim()
    .slice(0, MAX_HEADING_CHARS);
}
