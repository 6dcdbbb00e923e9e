/** The total weight of each key. */
export function tally<T, Key>(
  items: Iterable<T>,
  keyOf: (item: T) => Key,
  weightOf: (item: T) => number = () => 1,
): Map<Key, number> {
  const totals = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    totals.set(key, (totals.get(key) ?? 0) + weightOf(item));
  }
  return totals;
}

export function heaviest<Key>(totals: Map<Key, number>): Key | undefined {
  let best: [Key, number] | undefined;
  for (const entry of totals) if (!best || entry[1] > best[1]) best = entry;
  return best?.[0];
}

/** The value of a property that most characters have. */
export function prevailing<T extends { text: string }, Key>(items: T[], keyOf: (item: T) => Key): Key | undefined {
  if (items.length === 1) return keyOf(items[0]!);
  return heaviest(tally(items, keyOf, (item) => item.text.length));
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}
