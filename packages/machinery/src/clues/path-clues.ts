import { SCRIPT } from '../query.ts';
import type { Clue } from './clue.ts';
import {
  BACK_OFFICE,
  BRANCH,
  commandIn,
  COMMANDS,
  INDEX_PAGES,
  LISTING_WORDS,
  NAMESPACES,
  normalized,
  PROGRAM_WORDS,
} from './words.ts';

/** Sites set their own routes apart from page names: `_history`, `+edit`, `@@search`, `~diff`. */
const MARK = /^(?:[_+~]|@@)/;
const NUMBERED = /^(?:rev|revisions?|diff)$/;
const COMPARES = /^(?:diff|annotate|blame)$/;
const DATED = /\/(?:19|20)\d\d(?:[-/](?:0?[1-9]|1[0-2])(?:[-/][0-3]?\d)?)?(?:\/page\/\d+)?(?:\/|\/index\.html)?$/;
const PAGED = /\/page\/\d+$|\/index\.html$/;

/** What each part of the path suggests. */
export function pathClues(url: URL, segments: string[]): Clue[] {
  const clues: Clue[] = [];
  for (const [index, segment] of segments.entries()) {
    if (BACK_OFFICE.has(segment)) return [{ role: 'tool', strength: 'sure', text: `/${segment}` }];
    const name = segment.replace(MARK, '').replace(SCRIPT, '');
    const word = commandIn(name, true) ?? normalized(name);
    const clue = segment.includes(':') ? titleClue(segment) : wordClue(url, segments, index, word);
    if (clue) clues.push(clue);
  }
  if (DATED.test(url.pathname)) clues.push({ role: 'listing', strength: 'weak', text: '/YEAR/*', family: 'dates' });
  return clues;
}

function wordClue(url: URL, segments: string[], index: number, word: string): Clue | undefined {
  const role = LISTING_WORDS.has(word) ? 'listing' : COMMANDS.get(word);
  if (!role) return undefined;
  const [segment = '', ...after] = segments.slice(index);
  const text = `/${segment}`;
  if (role === 'listing') {
    const names = ['', ...after].join('/').replace(PAGED, '').split('/').length - 1;
    return names <= 1 ? { role, strength: 'weak', text } : undefined;
  }

  const isNumbered = NUMBERED.test(word) && index > 0 && after.length === 1 && /^\d+$/.test(after[0]!);
  const rest = [...segments.slice(0, index), ...(isNumbered ? [] : after)];
  const base = rest.length > 0 && !SCRIPT.test(segment) ? pathAt(url, rest) : undefined;
  // A repository browser names the view, then a branch, and then the file.
  const isOfFile =
    role !== 'form' && (BRANCH.test(after[0] ?? '') || (word === 'plain' && index > 0 && after.length > 0));
  const isOfVersion = COMPARES.test(word) && after.length === 0 && /^\d+$/.test(segments[index - 1] ?? '');
  const isProgram = MARK.test(segment) || PROGRAM_WORDS.has(word) || isNumbered || isOfFile || isOfVersion;
  return { role, strength: isProgram ? 'likely' : 'weak', text: isNumbered ? `${text}/*` : text, base };
}

const pathAt = ({ origin }: URL, segments: string[]): string =>
  `${origin}/${segments.map(encodeURIComponent).join('/')}`;

/** For a wiki's `Namespace:Title`. */
export function titleClue(title: string): Clue | undefined {
  const [namespace = '', name = ''] = title.split(/[:/]/, 2);
  const role = title.includes(':') ? NAMESPACES.get(namespace.toLowerCase()) : undefined;
  if (role === 'listing') return { role, strength: 'weak', text: `${namespace}:*` };
  if (!role) return undefined;
  if (INDEX_PAGES.has(normalized(name))) return { role: 'listing', strength: 'likely', text: `${namespace}:${name}` };
  return { role, strength: 'likely', text: `${namespace}:*` };
}
