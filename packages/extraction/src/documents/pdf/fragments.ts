/** Text on one baseline with no wide gap in it. Lengths are points, in a frame where text runs right and lines go down. */
export interface Fragment {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: string;
  monospace: boolean;
  /** Its place in the order that the file draws in. */
  order: number;
}

export interface PageText {
  height: number;
  /** What runs in the page's main direction. */
  fragments: Fragment[];
  /** What runs in each other direction, such as a table on its side. */
  turned: Fragment[][];
}

/** The part of PDF.js's text content that is used here. */
export interface TextContent {
  items: (
    | { str: string; dir: string; transform: number[]; width: number; height: number; fontName: string }
    | { type: string }
  )[];
  styles: Record<string, { fontFamily: string }>;
}

/** Text that is further from level or upright than this, in quarter turns, is a watermark or a stamp. */
const MAX_SKEW = 0.2;
/** Cosine and sine of each quarter turn. */
const TURNS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export const lengthOf = (fragments: { text: string }[]): number =>
  fragments.reduce((sum, { text }) => sum + text.length, 0);

/** Turns a page's text upright, whichever way it was drawn, and mirrors a page that reads from right to left. */
export function placeText({ items, styles }: TextContent, [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[]): PageText {
  const byTurn: Fragment[][] = [[], [], [], []];
  let leftward = 0;
  for (const [order, item] of items.entries()) {
    if (!('str' in item) || !item.str.trim()) continue;
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform;
    const vertical = item.dir === 'ttb';
    const angle = Math.atan2(b, a) / (Math.PI / 2) - (vertical ? 1 : 0);
    const size = Math.hypot(c, d);
    if (Math.abs(angle - Math.round(angle)) > MAX_SKEW || !(size > 0)) continue;
    const turn = (Math.round(angle) + 4) % 4;
    const [cos, sin] = TURNS[turn]!;
    const [dx, dy] = [x - (x0 + x1) / 2, y - (y0 + y1) / 2];
    const left = dx * cos + dy * sin;
    if (item.dir === 'rtl') leftward += item.str.length;
    byTurn[turn]!.push({
      text: item.str.replace(/\p{Cc}/gu, ' '),
      left,
      right: left + Math.abs(vertical ? item.height : item.width),
      baseline: dx * sin - dy * cos + (turn % 2 ? x1 - x0 : y1 - y0) / 2,
      size,
      font: item.fontName,
      monospace: styles[item.fontName]?.fontFamily === 'monospace',
      order,
    });
  }
  const [fragments = [], ...others] = byTurn.toSorted((one, other) => lengthOf(other) - lengthOf(one));
  if (leftward * 2 > lengthOf(fragments)) {
    for (const fragment of fragments) [fragment.left, fragment.right] = [-fragment.right, -fragment.left];
  }
  const height = byTurn.indexOf(fragments) % 2 ? x1 - x0 : y1 - y0;
  return { height, fragments, turned: others.filter((other) => other.length > 0) };
}
