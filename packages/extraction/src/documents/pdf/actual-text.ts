import { isText, type Item, sizeOfItem, type TextItem } from './items.ts';

/** These are part of a word's spelling, in Persian for one, and draw nothing. */
const JOINER = /^[\u200c\u200d]$/;
/** Only the start and end of marked content stand between a joiner and the glyph before it. */
const MAX_MARKS_BETWEEN = 8;

function append(joiner: string, items: Item[]): void {
  const last = items.slice(-MAX_MARKS_BETWEEN).findLast((item): item is TextItem => isText(item) && item.str !== '');
  if (!last) return;
  const glyphs = [...(last.glyphs ?? last.str.split('')), joiner];
  items[items.lastIndexOf(last)] = { ...last, str: last.str + joiner, glyphs };
}

/** One item that says `text`, and reaches as far as those of `drawn` that are on its line. */
function standIn(text: string, drawn: TextItem[]): TextItem {
  const first = drawn.find(({ width }) => width > 0) ?? drawn[0]!;
  const item = { ...first, str: text, glyphs: [text] };
  if (first.dir === 'ttb') return { ...item, height: drawn.reduce((sum, { height }) => sum + height, 0) };
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = first.transform;
  const [cos, sin] = [a / Math.hypot(a, b), b / Math.hypot(a, b)];
  let [start, end] = [0, first.width];
  for (const { transform, width } of drawn) {
    const [dx, dy] = [transform[4]! - x, transform[5]! - y];
    if (width === 0 || Math.abs(dy * cos - dx * sin) > 0.6 * sizeOfItem(first)) continue;
    const along = dx * cos + dy * sin;
    [start, end] = [Math.min(start, along), Math.max(end, along + width)];
  }
  return { ...item, transform: [a, b, c, d, x + start * cos, y + start * sin], width: end - start };
}

/** Puts what the file says that some glyphs spell in their place (ISO 32000-1, section 14.9.4). */
export function withActualText(items: Item[]): Item[] {
  const result: Item[] = [];
  let span: { text: string; depth: number; at: number; drawn: TextItem[] } | undefined;
  let depth = 0;
  for (const item of items) {
    if (isText(item)) {
      if (!span) result.push(item);
      else if (item.str.trim() && span.drawn.push(item) === 1) span.at = result.push(item) - 1;
      continue;
    }
    result.push(item);
    depth += item.type === 'endMarkedContent' ? -1 : 1;
    if (!span && typeof item.actualText === 'string') span = { text: item.actualText, depth, at: 0, drawn: [] };
    if (!span || depth >= span.depth) continue;
    if (span.drawn.length > 0) result[span.at] = standIn(span.text, span.drawn);
    else if (JOINER.test(span.text)) append(span.text, result);
    span = undefined;
  }
  // A span that never ends would swallow the rest of the page.
  return span ? items : result;
}
