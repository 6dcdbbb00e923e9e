import { type Link, type LinkArea, linksOver } from './links.ts';
import type { Role } from './structure.ts';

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
  /** Whether it reads from right to left. */
  leftward: boolean;
  role?: Role | undefined;
  links?: Link[] | undefined;
  /** The footnote that it is the mark of. */
  note?: number;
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
    | { type: string; tag?: string | null; id?: string | null }
  )[];
  styles: Record<string, { fontFamily: string }>;
}

/** What a page says of its text besides drawing it. */
export interface PageNotes {
  roles: Map<string, Role>;
  areas: LinkArea[];
}

const ARTIFACT: Role = { artifact: true };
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

function mirror(fragments: Fragment[], axis: number): void {
  for (const one of fragments) [one.left, one.right] = [2 * axis - one.right, 2 * axis - one.left];
}

/** Mirrors a page that reads from right to left, and each phrase in several pieces that reads against its page. */
function putInReadingOrder(fragments: Fragment[]): void {
  const isLeftward = lengthOf(fragments.filter(({ leftward }) => leftward)) * 2 > lengthOf(fragments);
  if (isLeftward) mirror(fragments, 0);
  const phrases: Fragment[][] = [[]];
  for (const one of fragments) {
    const last = phrases.at(-1)!.at(-1);
    const isAgainst = one.leftward !== isLeftward && /\p{L}/u.test(one.text);
    const gap = last
      ? Math.max(one.left - last.right, last.left - one.right, 2 * Math.abs(one.baseline - last.baseline))
      : 0;
    if (last && (!isAgainst || gap > one.size / 2)) phrases.push([]);
    if (isAgainst) phrases.at(-1)!.push(one);
  }
  for (const phrase of phrases.filter(({ length }) => length > 1)) {
    const [first, last] = [phrase[0]!, phrase.at(-1)!];
    mirror(phrase, (Math.min(first.left, last.left) + Math.max(first.right, last.right)) / 2);
  }
}

/** Turns a page's text upright, whichever way it was drawn. */
export function placeText(
  { items, styles }: TextContent,
  [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[],
  { roles, areas }: PageNotes,
): PageText {
  const byTurn: Fragment[][] = [[], [], [], []];
  const open: (Role | undefined)[] = [];
  for (const [order, item] of items.entries()) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') open.pop();
      else open.push(item.tag === 'Artifact' ? ARTIFACT : (roles.get(item.id ?? '') ?? open.at(-1)));
      continue;
    }
    if (!item.str.trim()) continue;
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform;
    const vertical = item.dir === 'ttb';
    const angle = Math.atan2(b, a) / (Math.PI / 2) - (vertical ? 1 : 0);
    const size = Math.hypot(c, d);
    if (Math.abs(angle - Math.round(angle)) > MAX_SKEW || !(size > 0)) continue;
    const turn = (Math.round(angle) + 4) % 4;
    const [cos, sin] = TURNS[turn]!;
    const [dx, dy] = [x - (x0 + x1) / 2, y - (y0 + y1) / 2];
    const left = dx * cos + dy * sin;
    const links = linksOver(areas, item.str, item.transform, item.width);
    byTurn[turn]!.push({
      text: item.str.replace(/\p{Cc}/gu, ' '),
      left,
      right: left + Math.abs(vertical ? item.height : item.width),
      baseline: dx * sin - dy * cos + (turn % 2 ? x1 - x0 : y1 - y0) / 2,
      size,
      font: item.fontName,
      monospace: styles[item.fontName]?.fontFamily === 'monospace',
      order,
      leftward: item.dir === 'rtl',
      role: open.at(-1),
      links: links.length > 0 ? links : undefined,
    });
  }
  const [fragments = [], ...others] = byTurn.toSorted((one, other) => lengthOf(other) - lengthOf(one));
  putInReadingOrder(fragments);
  const height = byTurn.indexOf(fragments) % 2 ? x1 - x0 : y1 - y0;
  return { height, fragments, turned: others.filter((other) => other.length > 0) };
}
