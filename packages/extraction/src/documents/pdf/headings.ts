import { type Block, endsSentence, type TextBlock } from './blocks.ts';
import { lengthOf } from './fragment.ts';
import { hasLeader } from './markers.ts';
import { tally } from './tally.ts';

const MAX_LENGTH = 200;
const MAX_SHORT_LENGTH = 80;
const MAX_LINES = 3;
/** Beyond so many pages, a size that is used only once or twice belongs to the cover, and is no level of its own. */
const SHORT_DOCUMENT = 8;

export interface Headings {
  levels: Map<Block, number>;
  /** The largest heading of the first page. */
  title: TextBlock | undefined;
}

const sizeOf = (block: TextBlock): number => block.lines[0]!.size;

function couldBeHeading(block: Block): block is TextBlock {
  if (block.kind !== 'text' || block.lines.length > MAX_LINES || lengthOf(block.lines) > MAX_LENGTH) return false;
  // An abstract or a lead in large type is made of sentences.
  if (lengthOf(block.lines) > MAX_SHORT_LENGTH && block.lines.at(-1)!.text.endsWith('.')) return false;
  return /\p{L}/u.test(block.lines[0]!.text) && !block.marker?.certain && !hasLeader(block.lines.at(-1)!.text);
}

/** PDF.js does not tell a font's weight. A short line in a font of its own, right above body text, is taken as bold. */
function standsOut({ lines }: TextBlock, next: Block | undefined): boolean {
  const line = lines[0]!;
  const below = next?.kind === 'text' ? next.lines[0]! : undefined;
  return (
    lines.length === 1 &&
    line.text.length <= MAX_SHORT_LENGTH &&
    line.cells.length <= 2 &&
    /^[\p{Lu}\p{Lo}\d]/u.test(line.text) &&
    !/[,;]$| \d+$/.test(line.text) &&
    !endsSentence(line.text) &&
    line.fragments.every(({ font, monospace }) => font === line.font && !monospace) &&
    below?.column === line.column &&
    below.font === line.column.font &&
    line.font !== below.font &&
    below.baseline - line.baseline < 3 * line.size
  );
}

/** The level of each block that is a heading. The larger its type, the higher the level. */
export function findHeadings(blocks: Block[], bodySize: number, pageCount: number): Headings {
  const headings = blocks.filter((block, at): block is TextBlock => {
    if (!couldBeHeading(block)) return false;
    if (block.lines[0]!.fragments[0]!.role?.heading) return true;
    return sizeOf(block) > bodySize * 1.12 || (sizeOf(block) >= bodySize && standsOut(block, blocks[at + 1]));
  });
  const ranks = [...tally(headings, sizeOf)]
    .filter(([, uses]) => uses > 2 || pageCount <= SHORT_DOCUMENT)
    .map(([size]) => size)
    .sort((a, b) => b - a)
    .slice(0, 5);
  const [title] = headings.filter(({ lines }) => lines[0]!.column.page === 0).sort((a, b) => sizeOf(b) - sizeOf(a));
  const levelOf = (block: TextBlock): number =>
    block === title && !ranks.includes(sizeOf(block)) ? 1 : 1 + ranks.filter((size) => size > sizeOf(block)).length;
  return { levels: new Map(headings.map((block) => [block, levelOf(block)])), title };
}
