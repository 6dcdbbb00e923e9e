import { PLAYERS } from '../../markdown/videos.ts';

/** What a tag does for the layout. Tags that are not listed are inline. Values from `CONTAINER` up start a box. */
export const Tag = {
  INLINE: 0,
  /** Holds nothing that a reader would call text. */
  UNREAD: 1,
  LINK: 2,
  CONTROL: 3,
  STRONG: 4,
  EMPHASIS: 5,
  SMALL: 6,
  PICTURE: 7,
  FORMULA: 8,
  BREAK: 9,
  CONTAINER: 10,
  LIST: 11,
  TABLE: 12,
  CAPTION: 13,
  ITEM: 14,
  CELL: 15,
  DEFINITION: 16,
  PARAGRAPH: 17,
  CODE: 18,
  MINOR_HEADING: 19,
  H3: 20,
  H2: 21,
  H1: 22,
} as const;

const NAMES: [number, string][] = [
  [Tag.UNREAD, 'script style template svg select textarea object canvas audio title meta link datalist'],
  [Tag.UNREAD, [...PLAYERS].join(' ')],
  [Tag.LINK, 'a'],
  [Tag.CONTROL, 'button label input'],
  [Tag.STRONG, 'b strong'],
  [Tag.EMPHASIS, 'i em'],
  [Tag.SMALL, 'small time cite'],
  [Tag.PICTURE, 'img'],
  [Tag.FORMULA, 'math mjx-container'],
  [Tag.BREAK, 'br'],
  [Tag.CONTAINER, 'html head body div section article main nav aside header footer form fieldset figure blockquote'],
  [Tag.CONTAINER, 'address center details dialog hgroup hr noscript search thead tbody tfoot tr'],
  [Tag.LIST, 'ul ol dl menu'],
  [Tag.TABLE, 'table'],
  [Tag.CAPTION, 'figcaption caption legend'],
  [Tag.ITEM, 'li'],
  [Tag.CELL, 'td th'],
  [Tag.DEFINITION, 'dt dd summary'],
  [Tag.PARAGRAPH, 'p'],
  [Tag.CODE, 'pre'],
  [Tag.MINOR_HEADING, 'h4 h5 h6'],
  [Tag.H3, 'h3'],
  [Tag.H2, 'h2'],
  [Tag.H1, 'h1'],
];

const TAGS = new Map(NAMES.flatMap(([tag, names]) => names.split(' ').map((name) => [name, tag] as const)));

export function tagOf(name: string): number {
  return TAGS.get(name) ?? Tag.INLINE;
}

export function isHeading(tag: number): boolean {
  return tag >= Tag.MINOR_HEADING;
}
