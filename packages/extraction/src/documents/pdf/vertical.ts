import { EAST_ASIAN } from './fragment.ts';
import { isText, type Item, sizeOfItem, type TextItem } from './items.ts';

/** In ems: how far a glyph's baseline is below its top, and the most from one glyph of a column to the next. */
const ASCENT = 0.88;
const MAX_STEP = 1.35;
/** Lines of a table or a list stand further apart than this, so a short stack that is as tight is a column too. */
const SOLID_STEP = 1.1;
const LONG_STACK = 6;

/** A glyph, or a number of two digits, that stands upright in one em. */
function isUpright(item: TextItem): boolean {
  const [a = 1, b = 0] = item.transform;
  return item.dir !== 'ttb' && a > 0 && b === 0 && item.width <= 1.25 * sizeOfItem(item);
}

const centreOf = (item: TextItem): number => item.transform[4]! + item.width / 2;
const stepOf = (above: TextItem, item: TextItem): number =>
  (above.transform[5]! - item.transform[5]!) / sizeOfItem(item);

function isBelow(above: TextItem, item: TextItem): boolean {
  const step = stepOf(above, item);
  return step > 0.3 && step <= MAX_STEP && Math.abs(centreOf(above) - centreOf(item)) < 0.7 * sizeOfItem(item);
}

/** Upright glyphs that are drawn one after another, each below the last. */
function stacksOf(texts: TextItem[]): TextItem[][] {
  const stacks: TextItem[][] = [];
  for (const item of texts.filter(isUpright)) {
    const stack = stacks.at(-1);
    if (stack && isBelow(stack.at(-1)!, item)) stack.push(item);
    else stacks.push([item]);
  }
  return stacks.filter((stack) => stack.some(({ str }) => EAST_ASIAN.test(str)));
}

function isColumn(stack: TextItem[]): boolean {
  const step = stepOf(stack[0]!, stack.at(-1)!) / (stack.length - 1);
  const eastAsian = stack.filter(({ str }) => EAST_ASIAN.test(str)).length;
  return eastAsian >= (step <= SOLID_STEP ? 3 : LONG_STACK);
}

/** A stack as PDF.js gives the text of a vertical font: from the middle of its top edge. */
function asVertical(stack: TextItem[]): TextItem {
  const first = stack[0]!;
  const size = sizeOfItem(first);
  const centre = stack.map(centreOf).sort((a, b) => a - b)[Math.floor((stack.length - 1) / 2)]!;
  return {
    ...first,
    str: stack.map(({ str }) => str.trim()).join(''),
    glyphs: null,
    dir: 'ttb',
    transform: [...first.transform.slice(0, 4), centre, first.transform[5]! + ASCENT * size],
    width: size,
    height: (stepOf(first, stack.at(-1)!) + 1) * size,
  };
}

/** Browsers and word processors set vertical text in a horizontal font, glyph by glyph. This joins its columns. */
export function withColumnsJoined(items: Item[]): Item[] {
  const texts = items.filter((item): item is TextItem => isText(item) && item.str.trim() !== '');
  if (!texts.some(({ str }) => str.length <= 2 && EAST_ASIAN.test(str))) return items;
  const stacks = stacksOf(texts);
  const columns = stacks.filter(isColumn);
  // On a page of columns, the short ones are columns too.
  const isVerticalPage = columns.flat().length * 2 > stacks.flat().length;
  const joined = new Map<Item, TextItem[]>();
  for (const stack of isVerticalPage ? stacks : columns) {
    for (const item of stack) joined.set(item, item === stack[0] ? [asVertical(stack)] : []);
  }
  return items.flatMap((item): Item[] => joined.get(item) ?? [item]);
}
