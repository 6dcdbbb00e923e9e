/** Text on one line, with single spaces. */
export function oneLine(text: string): string {
  // Most gaps are one space already, and matching those would take most of the time.
  return text.trim().replace(/\s{2,}|[^\S ]/g, ' ');
}

/** Letters and digits alone, to compare texts that may differ in case, spaces, quotes and dashes. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}
