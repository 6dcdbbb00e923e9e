import { joinAccents } from './accents.ts';
import { withActualText } from './actual-text.ts';
import { type Field, fieldItems } from './form-fields.ts';
import { type Fragment, lengthOf, type PageText } from './fragment.ts';
import { isText, type Item, type TextContent, type TextItem } from './items.ts';
import { type LinkArea, linksOver } from './links.ts';
import { inReadingOrder } from './right-to-left.ts';
import type { Role } from './structure.ts';
import { withColumnsJoined } from './vertical.ts';

/** What a page says of its text besides drawing it. */
export interface PageNotes {
  roles: Map<string, Role>;
  areas: LinkArea[];
  fields: Field[];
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

/** Programs that add a text layer to a scan write right-to-left text in reading order, with its glyphs mirrored. */
function unmirrored(item: TextItem): TextItem {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform;
  if (!(a < 0 && d > 0 && b === 0)) return item;
  const glyphs = (item.glyphs ?? item.str.split('')).toReversed();
  return { ...item, str: glyphs.join(''), glyphs, transform: [-a, b, c, d, x - item.width, y] };
}

/** What a page draws and what its fields hold. */
function itemsOf(drawn: Item[], fields: Field[]): Item[] {
  const items = withColumnsJoined(withActualText(drawn));
  return fields.length > 0 ? [...items, ...fieldItems(fields, items.filter(isText))] : items;
}

/** Turns a page's text upright, whichever way it was drawn. */
export function placeText(
  { items, styles }: TextContent,
  [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[],
  { roles, areas, fields }: PageNotes,
): PageText {
  const byTurn: Fragment[][] = [[], [], [], []];
  const open: (Role | undefined)[] = [];
  for (const [order, next] of itemsOf(items, fields).entries()) {
    if (!isText(next)) {
      if (next.type === 'endMarkedContent') open.pop();
      else open.push(next.tag === 'Artifact' ? ARTIFACT : (roles.get(next.id ?? '') ?? open.at(-1)));
      continue;
    }
    if (!next.str.trim()) continue;
    const item = unmirrored(next);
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
      text: item.str,
      glyphs: item.glyphs,
      left,
      right: left + Math.abs(vertical ? item.height : item.width),
      baseline: dx * sin - dy * cos + (turn % 2 ? x1 - x0 : y1 - y0) / 2,
      size,
      font: item.fontName,
      monospace: styles[item.fontName]?.fontFamily === 'monospace',
      order,
      role: open.at(-1),
      links: links.length > 0 ? links : undefined,
    });
  }
  const byLength = byTurn.toSorted((one, other) => lengthOf(other) - lengthOf(one));
  const height = byTurn.indexOf(byLength[0]!) % 2 ? x1 - x0 : y1 - y0;
  const [fragments = [], ...others] = byLength.map((drawn) => inReadingOrder(joinAccents(drawn)));
  return { height, fragments, turned: others.filter((other) => other.length > 0) };
}
