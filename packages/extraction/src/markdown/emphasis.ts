import { EMPHASIS, type Run, STRONG, STRUCK } from './runs.ts';

const MARKERS = new Map([
  [STRUCK, '~~'],
  [STRONG, '**'],
  [EMPHASIS, '*'],
]);

const WORD = /[^\s\p{P}\p{S}]/u;
/** Parsers disagree on whether a symbol or an emoji is punctuation, so each is assumed to be whichever is worse. */
const SURELY_NOT_WORD = /^[\s\p{P}!-/:-@[-`{-~]?$/u;
const isWord = (char: string): boolean => WORD.test(char) && !/[\ud800-\udfff]/.test(char);

const firstChar = (run: Run | undefined): string => run?.text[0] ?? '';
const lastChar = (run: Run | undefined): string => run?.text.at(-1) ?? '';
const plain = (kind: Run['kind'], text: string): Run => ({ kind, text, style: 0, link: null });

/**
 * Turns styles into markers, around runs whose code and links are already syntax. A marker counts only where it is
 * "flanking" (CommonMark 6.2): `**Note:**text` is literal asterisks. So punctuation moves outside the markers where
 * that helps, and where nothing does, the style is given up to keep the text right.
 */
export function markStyles(runs: Run[], before = '', after = '', nested = false): Run[] {
  const marked: Run[] = [];
  let lastMarker: Run | undefined;
  for (let start = 0; start < runs.length;) {
    const first = runs[start]!;
    if (first.style === 0) {
      marked.push(first);
      start++;
      continue;
    }
    const { style, end } = longestStyle(runs, start);
    const inner = runs.slice(start, end).map((run) => ({ ...run, style: run.style & ~style }));
    const previous = marked.length > 0 ? lastChar(marked.at(-1)) : before;
    const next = end < runs.length ? firstChar(runs[end]) : after;

    const lead = SURELY_NOT_WORD.test(previous) ? '' : shedStart(inner);
    const trail = SURELY_NOT_WORD.test(next) ? '' : shedEnd(inner);
    const [left, right] = [lead.at(-1) ?? previous, trail[0] ?? next];
    const content = inner.filter((run) => run.text !== '');
    const touchesMarker = !lead && lastMarker !== undefined && marked.at(-1) === lastMarker;
    // Inside other emphasis, an opening marker that could also close would end the outer one.
    const mayClose =
      nested && start > 0 && /\S/.test(left) && (!SURELY_NOT_WORD.test(left) || !isWord(firstChar(content[0])));
    const body = markStyles(content, left, right, true);
    const fits =
      !touchesMarker && !mayClose && flanks(firstChar(body[0]), left) && flanks(lastChar(body.at(-1)), right);

    if (lead) marked.push(plain('text', lead));
    if (fits) marked.push(plain('syntax', MARKERS.get(style)!));
    for (const run of fits || !(touchesMarker || mayClose) ? body : content)
      marked.push(run.style ? { ...run, style: 0 } : run);
    if (fits) marked.push(plain('syntax', MARKERS.get(style)!));
    lastMarker = marked.at(-1);
    if (trail) marked.push(plain('text', trail));
    start = end;
  }
  return marked;
}

/** Of the styles that begin at `start`, the one that lasts longest goes outside. */
function longestStyle(runs: Run[], start: number): { style: number; end: number } {
  let shared = runs[start]!.style;
  let end = start + 1;
  for (; end < runs.length && (runs[end]!.style & shared) !== 0; end++) shared &= runs[end]!.style;
  return { style: shared & STRUCK || shared & STRONG || EMPHASIS, end };
}

function flanks(inside: string, outside: string): boolean {
  return /\S/.test(inside) && (isWord(inside) || SURELY_NOT_WORD.test(outside));
}

/** Takes the spaces and punctuation off the start of the first run. */
function shedStart(runs: Run[]): string {
  const run = runs[0]!;
  if (run.kind !== 'text') return '';
  const shed = /^[\s\p{P}\p{S}]*/u.exec(run.text)![0];
  run.text = run.text.slice(shed.length);
  return shed;
}

function shedEnd(runs: Run[]): string {
  const run = runs.at(-1)!;
  if (run.kind !== 'text') return '';
  let end = run.text.length;
  while (end > 0 && !isWord(run.text[end - 1]!)) end--;
  const shed = run.text.slice(end);
  run.text = run.text.slice(0, end);
  return shed;
}
