/** Text on one line, with single spaces. */
export function oneLine(text: string): string {
  // Most gaps are one space already, and matching those would take most of the time.
  return text.trim().replace(/\s{2,}|[^\S ]/g, ' ');
}

/** Letters and digits alone, to compare texts that may differ in case, spaces, quotes and dashes. */
export function keyOf(text: string): string {
  const lower = text.toLowerCase();
  // Unicode's classes are slow to compile and to match.
  return /[\xa1-\uffff]/.test(lower) ? lower.replace(/[^\p{L}\p{N}]+/gu, '') : lower.replace(/[^a-z\d]+/g, '');
}
