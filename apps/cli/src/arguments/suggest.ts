import { closest, distance } from 'fastest-levenshtein';

/** A sentence that names what was probably meant, with a space before it; nothing if no name is near. */
export function suggest(typed: string, names: string[], prefix = ''): string {
  const word = typed.toLowerCase().slice(0, 50);
  const nearest = closest(word, names) as string | undefined;
  const meant =
    nearest && distance(word, nearest) <= (word.length > 3 ? 2 : 1)
      ? nearest
      : names.find((name) => word.length > 2 && (name.includes(word) || word.includes(name)));
  return meant ? ` Did you mean ${prefix}${meant}?` : '';
}
