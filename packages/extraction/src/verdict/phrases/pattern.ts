/** Matches any of these patterns anywhere in a text, in any letter case. */
export function anyOf(patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i');
}

const ORNAMENT = '[\\s!-/:-@¡¿…—–，。！：、]';

/** Matches a text that is nothing but these patterns and punctuation, as a title or heading would be. */
export function onlyOf(patterns: string[]): RegExp {
  return new RegExp(`^${ORNAMENT}*(?:(?:${patterns.join('|')})${ORNAMENT}*){1,5}$`, 'i');
}
