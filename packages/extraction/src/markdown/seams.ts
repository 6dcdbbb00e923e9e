import type { Element } from 'domhandler';
import { parentOf } from '../html/nodes.ts';

/**
 * Where two inline elements touch, a style sheet may set them apart ("1994|2h 22m") or only colour a part of one word
 * ("hel|lo"). At a `loose` seam the characters decide; at a `firm` one the markup speaks for a gap.
 */
export type Seam = 'none' | 'loose' | 'firm';

const OWN_BOX = /(?:^|[\s_-])(?:tag|badge|chip|pill|label|item|btn|button|block|flex|[mp][lrxse]-\d+)(?:\s|$)/i;
const SPREADS = /(?:^|[\s:-])(?:flex|grid)(?:[\s;]|$)/;
/** Two characters on each side: "Lee|Editor", "22m|R", "USA|Today", "Price|$5", "Replies|12" or "1994|2h". */
const NEW_WORD =
  /(?:[\p{L}\d][\p{Ll}:.]|[\d)%!?])\|[\p{Lu}\p{Sc}]|\p{Lu}{2}\|\p{Lu}\p{Ll}|\p{Ll}[\p{Ll}:]\|\d|\d\d\|\d\p{L}/u;
/** A lone letter is a drop cap, or one of a word whose letters are animated. */
const TWO_WORDS = /\S[^\s([{“‘/-]\|(?:[\p{L}\d\p{Sc}(#@][^]|\d)/u;

export function seamBetween(first: Element, second: Element): Seam {
  const [before, after] = [first.attribs.class, second.attribs.class];
  if (first.name === 'a' && second.name === 'a' && first.attribs.href !== second.attribs.href) return 'firm';
  if (first.name === 'time' || second.name === 'time' || second.name.includes('-')) return 'firm';
  const { class: classes, style } = parentOf(second)?.attribs ?? {};
  if (SPREADS.test(`${classes?.slice(0, 300)} ${style?.slice(0, 300)}`)) return 'firm';
  if (before === undefined && after === undefined) return 'none';
  return OWN_BOX.test(`${before} ${after}`) ? 'firm' : 'loose';
}

export function startsNewWord(before: string, seam: Seam, after: string): boolean {
  const joint = `${before.slice(-2)}|${after.slice(0, 2)}`;
  return NEW_WORD.test(joint) || (seam === 'firm' && TWO_WORDS.test(joint));
}
