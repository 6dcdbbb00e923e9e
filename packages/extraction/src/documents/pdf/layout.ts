import { measure, toBlocks } from './blocks.ts';
import { toColumns } from './columns.ts';
import { findMarks, markOf, takeFootnotes } from './footnotes.ts';
import type { PageText } from './fragment.ts';
import { findFurniture } from './furniture.ts';
import { findHeadings } from './headings.ts';
import { lineJoiner } from './hyphens.ts';
import { toLines } from './lines.ts';
import { type PagedLine, pagedLines } from './page-anchors.ts';
import { prevailing } from './tally.ts';
import { notesHtml, textOf, toHtml } from './to-html.ts';

/** Recovers a document's structure from where its text stands. */
export function layOut(texts: PageText[]): { html: string; title: string | null; lines: PagedLine[] } {
  const pages = texts.map(({ height, fragments, turned }) => ({ height, lines: toLines(fragments), turned }));
  const lines = pages.flatMap((page) => page.lines);
  const prose = lines.filter((line) => !line.monospace);
  const bodySize = prevailing(prose.length * 10 > lines.length ? prose : lines, (line) => line.size) ?? 10;

  const marks = pages.map((page) => findMarks(page.lines));
  const furniture = findFurniture(
    pages.map((page, at) => ({ ...page, opensNote: (line) => markOf(line, marks[at]!, bodySize) !== undefined })),
    bodySize,
  );
  const columns = pages.flatMap(({ lines, turned }, page) =>
    [lines.filter((line) => !furniture.has(line)), ...turned.map(toLines)]
      .flatMap((part) => toColumns(part))
      .map((column) => ({ page, lines: column })),
  );
  const join = lineJoiner(columns.flatMap((column) => column.lines.map((line) => line.text)));
  const notes = takeFootnotes(columns, marks, bodySize);
  const body = columns.filter((column) => column.lines.length > 0);
  const blocks = toBlocks(body, measure(body, bodySize));
  const { levels, title } = findHeadings(blocks, bodySize, pages.length);

  return {
    html: toHtml(blocks, levels, join) + notesHtml(notes, join),
    title: title ? textOf(title, join) : null,
    lines: pagedLines(pages, blocks, notes),
  };
}
