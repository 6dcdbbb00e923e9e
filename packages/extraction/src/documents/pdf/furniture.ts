import type { Line } from './lines.ts';
import { tally } from './tally.ts';

export interface LinedPage {
  height: number;
  lines: Line[];
  opensNote: (line: Line) => boolean;
}

/** The share of a page's height, at its top and its bottom, where headers and footers can stand. */
const MARGIN = 0.18;
const MAX_LINES = 3;
/** In ems, from baseline to baseline: what sets a header apart from the text. */
const APART = 1.75;

const PAGE_NUMBER =
  /^[-–—([|\s]*((page|seite|página|pagina|strona|стр\.|p\.)\s*)?(\d{1,4}|(?=[ivx])x{0,3}(ix|iv|v?i{0,3}))(\s*(\/|of|von|de|sur|di|van|z|из)\s*\d{1,4})?[-–—)\]|\s]*$/i;
const NUMBER_AT_AN_END =
  /^\W{0,3}(\d{1,4})(?![\d.)])|(?<![\d.])(\d{1,4})(?:\s?(?:\/|\p{L}{1,3})\s?\d{1,4})?[-–—)\]\s]{0,3}$/gu;

/** The first few lines, if they are in the margin and a gap or larger type follows them. */
function edgeGroup(lines: Line[], inMargin: (line: Line) => boolean): Line[] {
  for (const [index, line] of lines.slice(0, MAX_LINES).entries()) {
    if (!inMargin(line)) break;
    const next = lines[index + 1];
    const apart = !next || Math.abs(next.baseline - line.baseline) > APART * line.size || line.size < next.size * 0.85;
    if (apart) return lines.slice(0, index + 1);
  }
  return [];
}

/** What a line would share with its like on other pages: its words, or a number that keeps step with the page's. */
function signatures(line: Line, pageIndex: number, bodySize: number): string[] {
  const place = Math.round(line.baseline / 4);
  // "Chapter 3" on the third page is a heading.
  if (line.size > bodySize * 1.1) return [`${place} large ${line.text}`];
  const numbers = line.cells.flatMap((cell) => [...cell.text.matchAll(NUMBER_AT_AN_END)]);
  const steps = numbers.map((match) => `${place} step ${Number(match[1] ?? match[2]) - pageIndex}`);
  const words = line.cells.filter((cell) => !PAGE_NUMBER.test(cell.text)).map((cell) => cell.text);
  return [...new Set(steps), `${place} text ${words.join(' ') || line.text}`];
}

/** Running headers, running footers and page numbers. */
export function findFurniture(pages: LinedPage[], bodySize: number): Set<Line> {
  const candidates = pages.flatMap(({ lines, height, opensNote }, pageIndex) => {
    const top = edgeGroup(lines, (line) => line.baseline < height * MARGIN);
    const foot = edgeGroup(lines.toReversed(), (line) => line.baseline > height * (1 - MARGIN));
    // With one footnote a page, their numbers keep step with the pages' too.
    const bottom = foot.some(opensNote) ? foot.filter((line) => PAGE_NUMBER.test(line.text)) : foot;
    const isTagged = lines.some(({ fragments }) => fragments.some(({ role }) => role && !role.artifact));
    // On a page with nothing else, such lines may be its text, and prove nothing.
    const weight = top.length + bottom.length < lines.length ? 1 : 0;
    return [...top, ...bottom]
      .filter((line) => !line.fragments[0]!.role?.place)
      .map((line) => ({
        line,
        weight,
        outermost: line === lines[0] || line === lines.at(-1),
        declared: isTagged && line.fragments.every(({ role }) => role?.artifact),
        alone: lines.length === 1,
        marks: signatures(line, pageIndex, bodySize),
      }));
  });
  const sightings = candidates.flatMap(({ marks, weight }) => marks.map((mark) => ({ mark, weight })));
  const counts = tally(
    sightings,
    ({ mark }) => mark,
    ({ weight }) => weight,
  );

  const furniture = new Set<Line>();
  const titlesKept = new Set<string>();
  for (const { line, marks, outermost, alone, declared } of candidates) {
    const repeats = Math.max(...marks.map((mark) => counts.get(mark)!));
    if (line.size > bodySize * 1.1) {
      // A large line on most pages is the document's title, which is kept once.
      if (repeats > Math.max(1, pages.length / 2) && titlesKept.has(line.text)) furniture.add(line);
      titlesKept.add(line.text);
    } else if (declared) furniture.add(line);
    else if (outermost && PAGE_NUMBER.test(line.text) && !(alone && pages.length === 1)) furniture.add(line);
    else if (repeats >= Math.max(pages.length > 4 ? 3 : 2, outermost ? 0 : pages.length / 4)) furniture.add(line);
  }

  // Where most pages have a header, the rest have one too, though it may name a section of a single page.
  const heights = tally(furniture, (line) => Math.round(line.baseline));
  for (const { line, outermost } of candidates) {
    const usual = (heights.get(Math.round(line.baseline)) ?? 0) > Math.max(3, pages.length * 0.6);
    if (usual && outermost && line.size <= bodySize * 1.1) furniture.add(line);
  }
  return furniture;
}
