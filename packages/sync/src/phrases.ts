import { unescape } from 'node:querystring';
import type { Edition } from './change.ts';

/** A text is known by its start. */
const MAX_CHARS = 200_000;
const PHRASE_WORDS = 3;
/** Scripts without spaces count each character as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu;
const LINK_TARGET = /\]\([^)\s]{0,2000}\)/g;

/** FNV-1a, cut to a small integer. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** A page without Markdown is known by what a map reads of it. */
function textOf({ record, links }: Edition): string {
  const text = record.markdown ?? [record.title, record.metadata.description, ...links].join(' ');
  // Links change with the page that they are on, and with the site's address.
  return text.slice(0, MAX_CHARS).replace(LINK_TARGET, ']');
}

function phrasesIn(words: string[]): Set<number> {
  const phrases = new Set<number>();
  const last = Math.max(words.length - PHRASE_WORDS, Math.min(words.length - 1, 0));
  for (let at = 0; at <= last; at++) phrases.add(hashOf(words.slice(at, at + PHRASE_WORDS).join(' ')));
  return phrases;
}

/** The hashes of a page's runs of three words. */
export const phrasesOf = (edition: Edition): Set<number> => phrasesIn(wordsOf(textOf(edition)));

/**
 * As `phrasesOf`, less what a notice that stands in for many pages still takes from each of them or from the moment:
 * the page's address and name, times, counters and request ids.
 */
export function impersonalPhrasesOf(
  edition: Edition,
  { url, title }: Pick<Edition['record'], 'url' | 'title'>,
): Set<number> {
  const own = new Set(wordsOf(`${unescape(url)} ${title ?? ''}`));
  return phrasesIn(wordsOf(textOf(edition)).filter((word) => !own.has(word) && !/\d/.test(word)));
}

/** How much of the longer text's phrases the other has too, from 0 to 1. */
export function sharedText(one: string, other: string): number {
  const [a, b] = [one, other].map((text) => phrasesIn(wordsOf(text.slice(0, MAX_CHARS).replace(LINK_TARGET, ']')))) as [
    Set<number>,
    Set<number>,
  ];
  return [...a].filter((phrase) => b.has(phrase)).length / Math.max(a.size, b.size, 1);
}
