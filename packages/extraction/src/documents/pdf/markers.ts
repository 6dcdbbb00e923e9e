/** The private-use characters are Symbol's and Wingdings' bullets, as word processors write them. */
const BULLET = /^[•◦▪▫■□●○‣⁃∙·►▸➢➤✓✔❖◆\uf0a7\uf0a8\uf0b7\uf076\uf0d8\uf0fc]\s*/;
const DASH = /^[-–*∗]\s+/;
const NUMBER = /^(\d{1,3})[.)]\s+/;
const LETTER = /^(\(?[a-z]\)|[a-z]\.|\((\d{1,3}|[ivx]{1,5})\)|\[\d{1,3}\])\s/;

export interface Marker {
  /** How much of the line it takes. */
  length: number;
  number: number | null;
  /** Whether it could not also be the start of a wrapped line. */
  certain: boolean;
}

/** The list marker that a line starts with. */
export function markerOf(text: string): Marker | null {
  const bullet = BULLET.exec(text);
  const match = bullet ?? DASH.exec(text) ?? NUMBER.exec(text);
  if (!match || match[0].length === text.length) return null;
  return { length: match[0].length, number: match[1] ? Number(match[1]) : null, certain: bullet !== null };
}

/** The marker of a line that the tags call a list item. Browsers draw a bullet as a shape, and Word types an "o". */
export function markerOfItem(text: string, hasLabel = false): Marker | null {
  const bullet = hasLabel ? /^(?:o|[^\p{L}\p{N}([])\s+/u.exec(text)?.[0] : '';
  return bullet === undefined ? markerOf(text) : { length: bullet.length, number: null, certain: true };
}

/** `(a)`, `iv)` or `[3]`: Markdown has no such lists, so these stay paragraphs. */
export const startsWithLabel = (text: string): boolean => LETTER.test(text);

export const isMarker = (text: string): boolean =>
  text.length <= 5 && (markerOf(`${text} x`) !== null || startsWithLabel(`${text} x`));

/** The dots that lead to a page number in a table of contents. */
export const LEADER = /(?: ?[.·]){5,} ?(?=[\divx])/;
export const hasLeader = (text: string): boolean => /(?: ?[.·]){5} ?[\divx][\divx, ]*$/.test(text.slice(-60));
