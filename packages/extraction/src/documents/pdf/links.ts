/** The part of PDF.js's annotation data that is used here. */
export interface Annotation {
  subtype?: string;
  url?: string;
  rect: number[];
  /** Eight numbers for each line of a link that wraps (ISO 32000-1, section 12.5.6.5). */
  quadPoints?: ArrayLike<number> | null;
  /** The letters that it covers. */
  overlaidText?: string;
}

/** A stretch of a fragment's text that leads somewhere. */
export interface Link {
  start: number;
  end: number;
  url: string;
}

export interface LinkArea {
  url: string;
  text: string;
  /** The lower left and the upper right corner. */
  box: [number, number, number, number];
}

const WEB_OR_MAIL = /^(https?|mailto):/i;
/** Each area is held against each piece of text on its page. */
const MAX_AREAS = 1000;

export function linkAreas(annotations: Annotation[]): LinkArea[] {
  const areas = annotations.flatMap(({ subtype, url = '', rect, quadPoints, overlaidText = '' }) => {
    if (subtype !== 'Link' || !WEB_OR_MAIL.test(url) || !overlaidText.trim()) return [];
    const points = Array.from(quadPoints ?? []);
    // PDF.js orders each quadrilateral's corners: upper left, upper right, lower left, lower right.
    const quads = Array.from({ length: points.length / 8 }, (_, at) => [4, 5, 2, 3].map((i) => points[8 * at + i]!));
    return (quads.length > 0 ? quads : [rect]).map((box) => ({ url, text: overlaidText.trim(), box }) as LinkArea);
  });
  return areas.slice(0, MAX_AREAS);
}

/** The links over a piece of text that starts at the origin of `transform` and is `width` long. */
export function linksOver(areas: LinkArea[], text: string, transform: number[], width: number): Link[] {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
  const isLevel = Math.abs(a) >= Math.abs(b);
  // A line through the middle of the small letters, from `from` to `from + length`.
  const [from, length, across] = isLevel
    ? [x, Math.sign(a) * width, y + 0.3 * d]
    : [y, Math.sign(b) * width, x + 0.3 * c];
  const [along, side] = isLevel ? [0, 1] : [1, 0];
  const links: Link[] = [];
  for (const { url, text: covered, box } of areas) {
    if (!(across > box[side]! && across < box[side + 2]!)) continue;
    const ends = [box[along]!, box[along + 2]!].map((edge) => ((edge - from) / length) * text.length);
    const [start, end] = [Math.max(0, Math.min(...ends)), Math.min(text.length, Math.max(...ends))];
    if (end - start >= 0.5) links.push({ ...snap(text, covered, start, end), url });
  }
  return links;
}

/** Letters differ in width, so `start` and `end` are estimates. They move to the covered text, or else to whole words. */
function snap(text: string, covered: string, start: number, end: number): { start: number; end: number } {
  const nearest = (places: number[], to: number): number =>
    places.reduce((best, place) => (Math.abs(place - to) < Math.abs(best - to) ? place : best));
  const found = [text.lastIndexOf(covered, start), text.indexOf(covered, start)].filter((at) => at >= 0);
  if (found.length > 0) return { start: nearest(found, start), end: nearest(found, start) + covered.length };
  const edges = [0, text.length, ...Array.from(text.matchAll(/\s/g), ({ index }) => index)];
  return { start: nearest(edges, start), end: nearest(edges, end) };
}
