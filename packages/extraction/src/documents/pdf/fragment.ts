import type { Link } from './links.ts';
import type { Role } from './structure.ts';

/** Text on one baseline with no wide gap in it. Lengths are points, in a frame where text runs right and lines go down. */
export interface Fragment {
  text: string;
  /** The text of each glyph as it is drawn, unless each is one code unit of `text`. */
  glyphs?: string[] | null | undefined;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: string;
  monospace: boolean;
  /** Its place in the order that the file draws in. */
  order: number;
  role?: Role | undefined;
  links?: Link[] | undefined;
  /** The footnote that it is the mark of. */
  note?: number;
}

export interface PageText {
  height: number;
  /** What runs in the page's main direction. */
  fragments: Fragment[];
  /** What runs in each other direction, such as a table on its side. */
  turned: Fragment[][];
}

export const lengthOf = (fragments: { text: string }[]): number =>
  fragments.reduce((sum, { text }) => sum + text.length, 0);

export const glyphsOf = ({ glyphs, text }: Fragment): string[] => glyphs ?? text.split('');

export const EAST_ASIAN = /[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe10-\ufe4f\uff00-\uffef\u{20000}-\u{3ffff}]/u;

/** Changes a fragment's text, and keeps its links on the same words. */
export function rewrite(fragment: Fragment, change: (text: string) => string): void {
  const { text, links } = fragment;
  fragment.text = change(text);
  if (fragment.text.length === text.length) return;
  const moved = (offset: number): number => change(text.slice(0, offset)).length;
  fragment.links = links?.map(({ start, end, url }) => ({ start: moved(start), end: moved(end), url }));
}
