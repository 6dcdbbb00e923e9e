import MarkdownIt, { type PluginSimple } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import type { LabelledPage } from './corpus.ts';

export interface Counts {
  hits: number;
  extra: number;
  missed: number;
}

export interface Score {
  f1: number;
  precision: number;
  recall: number;
}

const WORD = /[\p{L}\p{N}_]+/gu;

// The plugin's types name the parser's CommonJS build.
const parser = new MarkdownIt({ html: true }).use(footnotes as unknown as PluginSimple);
// Link targets are not text, so they need no checking or encoding.
parser.validateLink = () => true;
parser.normalizeLink = (url) => url;

/** What a reader sees of some Markdown, and its fenced code, by a parser that is not ours. */
export function readMarkdown(markdown: string): { text: string; fences: string[] } {
  const parts: string[] = [];
  const fences: string[] = [];
  for (const token of parser.parse(markdown, {})) {
    if (token.type === 'fence') fences.push(token.content);
    for (const { type, content } of token.children ?? [token]) {
      if (type.endsWith('break') || (type === 'html_inline' && content.startsWith('<br'))) parts.push(' ');
      else if (type !== 'image' && type !== 'html_inline') parts.push(content);
    }
    parts.push('\n');
  }
  return { text: parts.join(''), fences };
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** Compares two bags of words. */
export function compareWords(found: string[], wanted: string[]): Counts {
  const left = new Map<string, number>();
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  let hits = 0;
  for (const word of found) {
    const count = left.get(word);
    if (!count) continue;
    left.set(word, count - 1);
    hits++;
  }
  return { hits, extra: found.length - hits, missed: wanted.length - hits };
}

/** Runs of four words, in their own case. */
function shinglesIn(text: string): string[] {
  const words = text.match(WORD) ?? [];
  const starts = words.slice(0, Math.max(1, words.length - 3));
  return starts.map((_, start) => words.slice(start, start + 4).join(' '));
}

/** Words for WCXB and snippets for trafilatura's set, as their publishers do, and shingles for news. */
export function compareWithLabel(text: string, page: LabelledPage): Counts {
  if (page.set === 'wcxb') return compareWords(wordsIn(text), wordsIn(page.text));
  if (page.set === 'news') return compareWords(shinglesIn(text), shinglesIn(page.text));
  const squash = (some: string): string => some.replace(/\s+/g, ' ').trim();
  const squashed = squash(text);
  const count = (snippets: string[]): number => snippets.filter((snippet) => squashed.includes(squash(snippet))).length;
  return { hits: count(page.with), extra: count(page.without), missed: page.with.length - count(page.with) };
}

export function scoreOf({ hits, extra, missed }: Counts): Score {
  if (extra + missed === 0) return { f1: 1, precision: 1, recall: 1 };
  const [precision, recall] = [hits / (hits + extra || 1), hits / (hits + missed || 1)];
  return { f1: (2 * hits) / (2 * hits + extra + missed), precision, recall };
}

export function meanScore(pages: Counts[]): Score {
  const mean = (key: keyof Score): number => pages.reduce((sum, page) => sum + scoreOf(page)[key], 0) / pages.length;
  return { f1: mean('f1'), precision: mean('precision'), recall: mean('recall') };
}

/** The F1 of the mean precision and the mean recall. */
export function harmonicScore(pages: Counts[]): Score {
  const { precision, recall } = meanScore(pages);
  return { f1: (2 * precision * recall) / (precision + recall), precision, recall };
}

export function pooledScore(pages: Counts[]): Score {
  const total = (key: keyof Counts): number => pages.reduce((sum, page) => sum + page[key], 0);
  return scoreOf({ hits: total('hits'), extra: total('extra'), missed: total('missed') });
}
