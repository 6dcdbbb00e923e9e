import { markStyles } from './emphasis.ts';
import { destination, escapeLineStart, escapeText } from './escape.ts';
import { backticksAround } from './fence.ts';
import { type Run, STRONG } from './runs.ts';

/** A paragraph may span lines and must not look like another block. A heading or table cell is one line. */
export type Place = 'paragraph' | 'heading' | 'cell';

/** Most paragraphs and cells are plain text without any of these, and are written as they are. */
const MAY_BE_MARKUP = /[\\`*_~[\]<&|#]/;
const DELIMITERS = '*_~`';
const LINE_BREAKS: Record<Place, string> = { paragraph: '\n', heading: ' ', cell: '<br>' };

/** One paragraph, heading or cell as Markdown. */
export function writeInline(runs: Run[], place: Place): string {
  const first = runs[0]!;
  if (runs.length === 1 && first.kind === 'text' && !first.style && !first.link && !MAY_BE_MARKUP.test(first.text)) {
    return place === 'paragraph' ? escapeLineStart(first.text) : first.text;
  }
  // A heading is bold already, and an image by itself has no style.
  if (place === 'heading') for (const run of runs) run.style &= ~STRONG;
  if (runs.length === 1 && first.kind === 'syntax') first.style = 0;
  const paired = pairedDelimiters(runs);
  const markdown = writeRuns(joinLinks(runs, place, paired), place, paired, false);
  if (place === 'cell') return markdown.replaceAll('|', '\\|');
  if (place === 'heading') return markdown.replace(/(?<=^| )#+$/, '\\$&');

  // A link definition or a task's checkbox can stand only at the very start.
  const opensLabel = markdown[0] === '[' && first.kind === 'text' && !first.link && /^\[\s?[xX]?\]|\]:/.test(markdown);
  const text = opensLabel ? `\\${markdown}` : markdown;
  return text.includes('\n') ? text.split('\n').map(escapeLineStart).join('  \n') : escapeLineStart(text);
}

/** Text for a place that takes no markup, such as an image's description. */
export function writeLabel(text: string): string {
  return escapeText(text, { before: '[', after: ']', paired: DELIMITERS, inLink: true });
}

function pairedDelimiters(runs: Run[]): string {
  let seen = '';
  let paired = '';
  for (const { kind, text, style } of runs) {
    if (kind === 'math' && !paired.includes('$')) paired += '$';
    if (kind === 'code' && !paired.includes('`')) paired += '`';
    if (style !== 0 && !paired.includes('~*')) paired += '~*';
    if (!/[*_~`]/.test(text)) continue;
    for (const char of DELIMITERS) {
      const at = text.indexOf(char);
      if (at < 0 || paired.includes(char)) continue;
      if (seen.includes(char) || text.includes(char, at + 1)) paired += char;
      else seen += char;
    }
  }
  return paired;
}

/** Makes each link, and each code span outside one, a single piece of syntax. */
function joinLinks(runs: Run[], place: Place, paired: string): Run[] {
  const joined: Run[] = [];
  for (let start = 0; start < runs.length;) {
    const first = runs[start]!;
    const { link } = first;
    if (link === null) {
      joined.push(finishCode(first, place));
      start++;
      continue;
    }
    let { style } = first;
    let end = start + 1;
    for (; runs[end]?.link === link; end++) style &= runs[end]!.style;
    const inner = runs.slice(start, end).map((run) => finishCode({ ...run, style: run.style & ~style }, place));
    const target = destination(link);
    const isBareUrl = end === start + 1 && first.kind === 'text' && first.text === target && target === link;
    const text = isBareUrl ? `<${link}>` : `[${writeRuns(inner, place, paired, true)}](${target})`;
    joined.push({ kind: 'syntax', text, style, link: null });
    start = end;
  }
  return joined;
}

function finishCode(run: Run, place: Place): Run {
  if (run.kind !== 'code') return run;
  const { text: code, style } = run;
  // No code span in a table can hold `\|`: parsers split the row there or drop the backslash.
  if (place === 'cell' && code.includes('\\|')) {
    const text = escapeText(code, { before: '>', after: '<', paired: DELIMITERS, inLink: run.link !== null });
    return { kind: 'syntax', text: `<code>${text}</code>`, style, link: null };
  }
  const ticks = backticksAround(code, 1);
  const pad = code[0] === '`' || code.endsWith('`') || (code[0] === ' ' && code.endsWith(' ')) ? ' ' : '';
  return { kind: 'syntax', text: ticks + pad + code + pad + ticks, style, link: null };
}

function writeRuns(runs: Run[], place: Place, paired: string, inLink: boolean): string {
  const pieces = runs.some((run) => run.style !== 0) ? markStyles(runs) : runs;
  let markdown = '';
  let before = inLink ? '[' : '';
  for (let index = 0; index < pieces.length; index++) {
    const { kind } = pieces[index]!;
    let { text } = pieces[index]!;
    if (kind === 'text') {
      // Text on both sides of a style that was given up is escaped as one.
      while (pieces[index + 1]?.kind === 'text') text += pieces[++index]!.text;
      text = escapeText(text, { before, after: following(pieces, index, place, inLink), paired, inLink });
    } else if (kind === 'break') {
      text = LINE_BREAKS[place];
    }
    markdown += text;
    before = text;
  }
  return markdown;
}

/** The start of what comes after a piece: enough to see past closing markers. */
function following(pieces: Run[], index: number, place: Place, inLink: boolean): string {
  const next = pieces[index + 1];
  if (!next) return inLink ? ']' : '';
  if (next.kind === 'break') return LINE_BREAKS[place];
  let text = next.text;
  for (let at = index + 2; text.length < 8 && at < pieces.length; at++) text += pieces[at]!.text.slice(0, 8);
  return text;
}
