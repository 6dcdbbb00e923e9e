/** A run of backticks longer than any in the code, and at least `least` long. */
export function backticksAround(code: string, least: number): string {
  let length = least;
  if (code.includes('`')) for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}

export function fence(code: string, language: string): string {
  const ticks = backticksAround(code, 3);
  return `${ticks}${language}\n${code}\n${ticks}`;
}
