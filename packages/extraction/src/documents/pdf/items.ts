/** Glyphs that are drawn one after another, in that order. */
export interface TextItem {
  str: string;
  /** The text of each glyph, unless each is one code unit of `str`. */
  glyphs?: string[] | null;
  /** `ttb` if it runs down the page. */
  dir: string;
  transform: number[];
  width: number;
  height: number;
  fontName: string;
}

/** The start or end of marked content. */
export interface Mark {
  type: string;
  tag?: string | null;
  id?: string | null;
  actualText?: string | null;
}

export type Item = TextItem | Mark;

export interface Style {
  fontFamily: string;
  /** Whether the font's codes are taken for Unicode only for want of anything better. */
  guessed?: boolean;
  /** Whether it is of Type 3, whose glyphs are pictures. */
  bitmap?: boolean;
}

/** The part of PDF.js's text content that is used here, as patched: see `open.ts`. */
export interface TextContent {
  items: Item[];
  styles: Record<string, Style>;
}

export const isText = (item: Item): item is TextItem => 'str' in item;

export const sizeOfItem = ({ transform: [, , c = 0, d = 1] }: TextItem): number => Math.hypot(c, d);
