/** From best to worst: a line's end, a sentence's, a word's. */
const BOUNDARIES = [/\n/g, /[.!?](?= )|[。！？]/g, / /g];
/** Links, images, code spans and emphasis, which a cut would leave as stray marks. */
const SPANS =
  /\\.|(`+)[^`].{0,1000}?\1|!?\[(?:\\.|!\[[^\]]{0,500}\]|[^[\]\\]){0,500}\]\(\S{1,2000}\)|(\*{1,3}|~~)[^\s*].{0,1000}?\2/g;
const LOOK_AROUND = 3000;

/** Where to end a piece of prose of at most `room` characters: at the best boundary that keeps at least half of them. */
export function proseBoundary(text: string, room: number): number {
  if (text.length <= room) return text.length;
  const from = Math.max(text.lastIndexOf('\n', room) + 1, 0);
  const spans = [...text.slice(from, room + LOOK_AROUND).matchAll(SPANS)].map(
    ({ index, 0: span }) => [from + index, from + index + span.length] as const,
  );
  const spanAround = (at: number): readonly [number, number] | undefined => spans.findLast(([start]) => start < at);
  const isInSpan = (at: number): boolean => at < (spanAround(at)?.[1] ?? 0);

  const floor = Math.max(Math.ceil(room / 2), room - LOOK_AROUND);
  const window = text.slice(floor, room + 1);
  for (const boundary of BOUNDARIES) {
    const ends = [...window.matchAll(boundary)].map(({ index, 0: mark }) => floor + index + mark.trim().length);
    const best = ends.findLast((end) => end <= room && !isInSpan(end));
    if (best) return best;
  }
  return (isInSpan(room) && spanAround(room)![0]) || characterBoundary(text, room);
}

/** The same for code and tables, which end at a line if any fits. */
export function lineBoundary(text: string, room: number): number {
  if (text.length <= room) return text.length;
  const lineFeed = text.lastIndexOf('\n', room);
  return lineFeed > 0 ? lineFeed : characterBoundary(text, room);
}

/** Never between the halves of a surrogate pair. */
function characterBoundary(text: string, at: number): number {
  return /[\udc00-\udfff]/.test(text[at] ?? '') ? at - 1 : at;
}
