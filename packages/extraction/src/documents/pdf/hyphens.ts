const WORD = /\p{L}+(?:-\p{L}+)*/gu;
const BROKEN_WORD = /(?:(-)|^|[^\p{L}])(\p{L}+)[-‐]$/u;
/** Scripts that are written without spaces. */
const UNSPACED = /[\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
const ALWAYS_HYPHENATED = /^(non|self|well|ill|half|cross)$/;
/** "pre- and post-war". */
const CONJUNCTION = /^(and|or|und|oder)$/;

const LONG_TEXT_LINES = 100;

interface BrokenWord {
  head: string;
  tail: string;
  /** Whether another hyphen stands before the head. Typesetters break such words only at their hyphens. */
  inCompound: boolean;
}

function brokenWord(line: string, next: string): BrokenWord | null {
  const [, hyphen, head] = (/[-‐]$/.test(line) && BROKEN_WORD.exec(line.slice(-80))) || [];
  const tail = head && /^\p{L}+/u.exec(next)?.[0];
  return tail ? { head, tail, inCompound: hyphen !== undefined } : null;
}

export type JoinLines = (lines: string[]) => string;

/**
 * Joins the lines of a paragraph. Whether a hyphen at a line's end belongs to the word is decided by how the document
 * spells that word elsewhere, so it works in any language.
 */
export function lineJoiner(allLines: string[]): JoinLines {
  const words = new Set<string>();
  for (const [at, line] of allLines.entries()) {
    const found: string[] = line.toLowerCase().match(WORD) ?? [];
    // The halves of a broken word are no evidence.
    if (/[-‐]$/.test(line)) found.pop();
    if (/[-‐]$/.test(allLines[at - 1] ?? '')) found.shift();
    for (const word of found) words.add(word);
  }

  // A long text that never breaks a known word was set without hyphenation, so its hyphens belong to compounds.
  const breaksKnownWord = (line: string, at: number): boolean => {
    const broken = brokenWord(line, allLines[at + 1] ?? '');
    return broken !== null && words.has((broken.head + broken.tail).toLowerCase());
  };
  const hyphenated = allLines.length < LONG_TEXT_LINES || allLines.some(breaksKnownWord);

  function keepsHyphen({ head, tail, inCompound }: BrokenWord): boolean {
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    if (words.has(`${first}-${second}`)) return true;
    if (words.has(first + second)) return false;
    if (inCompound || head.length === 1 || /^\p{Lu}/u.test(tail) !== (head === head.toUpperCase())) return true;
    const known = [first, second].filter((word) => word.length > 3 && words.has(word));
    return ALWAYS_HYPHENATED.test(first) || known.length >= (hyphenated ? 2 : 1);
  }

  /** The line with what joins it to the next. */
  function joint(line: string, next: string): string {
    if (line.endsWith('\u00ad')) return line.slice(0, -1);
    const broken = brokenWord(line, next);
    if (broken) {
      if (CONJUNCTION.test(broken.tail) && !words.has(broken.head.toLowerCase() + broken.tail)) return `${line} `;
      return keepsHyphen(broken) ? line : line.slice(0, -1);
    }
    const unspaced = UNSPACED.test(line.slice(-1)) && UNSPACED.test(next.charAt(0));
    return unspaced || /\S[-‐–—]$|:\/\/\S*\/$|https?:(\/\/)?$/.test(line.slice(-80)) ? line : `${line} `;
  }

  return (lines) => lines.map((line, at) => (at + 1 < lines.length ? joint(line, lines[at + 1]!) : line)).join('');
}
