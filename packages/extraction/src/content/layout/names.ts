import type { Element } from 'domhandler';
import { codeAt } from '../../html/names.ts';
import { fold, HASH_SEED, mix } from './hashes.ts';

/** Utility-class frameworks write long lists that say nothing after the first few entries. */
const LONGEST_VALUE = 120;
const HREF_START = 16;
/** Keeps `/comments` in a link apart from `comments` in a class. */
const HREF_SALT = 0x51a6;

/**
 * Appends hashes of what the author called an element: its tag, and each name and part of a name in its class, id and
 * the like (`post-body`, `post`, `body`). Returns a hash of the tag and class, which like elements share.
 */
export function readNames(element: Element, names: number[]): number {
  const { attribs } = element;
  let tag = mix(HASH_SEED, 60);
  for (let at = 0; at < element.name.length; at++) tag = mix(tag, element.name.charCodeAt(at));
  const start = names.push(fold(tag)) - 1;
  if (element.name.includes('-')) split(element.name, names);
  let firstClass = 0;
  // An element has one or two attributes, and asking for one that it lacks is slow.
  for (const key in attribs) {
    if (key === 'class') firstClass = split(attribs[key]!, names);
    else if (key === 'id' || key === 'role' || key === 'itemprop' || key === 'data-testid' || key === 'aria-label')
      split(attribs[key]!, names);
  }
  dropRepeats(names, start);
  return fold(mix(tag, firstClass));
}

/** The hash of a name of lower-case letters, as `readNames` gives it. */
export function hashName(name: string): number {
  return split(name, []);
}

/** `class="menu menu-item menu-item-type-post"` says `menu` once. */
function dropRepeats(names: number[], start: number): void {
  let end = start + 1;
  for (let at = end; at < names.length; at++) {
    let first = start;
    while (first < end && names[first] !== names[at]) first++;
    if (first === end) names[end++] = names[at]!;
  }
  while (names.length > end) names.pop();
}

/** Appends hashes of the first words of a link's path, which tell its purpose: `/tag/`, `/author/`, `/sharer`. */
export function readHref(href: string, names: number[]): void {
  const start = href.startsWith('http') ? href.indexOf('/', 8) : 0;
  const before = names.length;
  if (start >= 0) split(href.slice(start, start + HREF_START), names);
  for (let at = before; at < names.length; at++) names[at]! ^= HREF_SALT;
}

/** Returns the hash of the first name. Digits are left out, so `post-17` and `post-18` are alike. */
function split(value: string, names: number[]): number {
  const end = Math.min(value.length, LONGEST_VALUE);
  let first = 0;
  let name = HASH_SEED;
  let part = HASH_SEED;
  let afterLowerCase = false;
  for (let at = 0; at <= end; at++) {
    const code = at < end ? codeAt(value, at) : 32;
    const lower = code | 32;
    const isLetter = lower >= 97 && lower <= 122;
    const startsHump = isLetter && code !== lower && afterLowerCase;
    if (part !== HASH_SEED && (!isLetter || startsHump)) {
      names.push(fold(part));
      part = HASH_SEED;
    }
    afterLowerCase = isLetter && code === lower;
    if (isLetter) {
      part = mix(part, lower);
      name = mix(name, lower);
    } else if (code <= 32 && name !== HASH_SEED) {
      const whole = fold(name);
      if (names[names.length - 1] !== whole) names.push(whole);
      first ||= whole;
      name = HASH_SEED;
    }
  }
  return first;
}
