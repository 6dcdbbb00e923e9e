import type { Anchor, PageRecord } from '@gleaner/schema';

/** A record's anchors, moved to where their lines stand in an edited copy of its text. One whose line is gone is dropped. */
export function anchorsIn(edited: string, { markdown, anchors = [] }: PageRecord): Anchor[] {
  const wanted = new Set(anchors.map(({ at }) => at));
  const anchored = [...linesIn(markdown ?? '')].filter(({ start }) => wanted.has(start));
  const lineAt = new Map(anchored.map(({ start, text }) => [start, text]));
  const places = new Map<string, number[]>(anchored.map(({ text }) => [text, []]));
  for (const { start, text } of linesIn(edited)) places.get(text)?.push(start);
  // Equal lines are matched in their order.
  return anchors
    .flatMap(({ at, fragment }) => {
      const place = places.get(lineAt.get(at) ?? '')?.shift();
      return place === undefined ? [] : [{ at: place, fragment }];
    })
    .sort((a, b) => a.at - b.at);
}

function* linesIn(text: string): Generator<{ start: number; text: string }> {
  for (const line of text.matchAll(/^.+/gm)) yield { start: line.index, text: line[0] };
}
