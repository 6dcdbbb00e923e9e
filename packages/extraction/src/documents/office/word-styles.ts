import type { Archive } from './archive.ts';
import type { Listing } from './numbering.ts';
import { walkXml } from './xml.ts';

/** What a paragraph, or its style, says of its place in the document. */
export interface Standing extends Listing {
  /** From 0, for the highest headings. */
  outline?: number | undefined;
}

/** Takes note of an element among a paragraph's or a style's properties. */
export function noteProperty(standing: Standing, name: string, value = ''): void {
  if (name === 'numId') standing.list = value;
  if (name === 'ilvl') standing.depth = Number(value);
  if (name === 'outlineLvl' && /^[0-5]$/.test(value)) standing.outline = Number(value);
}

/** A Word file's styles, by id. */
export function readStyles(archive: Archive): Map<string, Standing> {
  const styles = new Map<string, Standing>();
  let style: Standing = {};
  walkXml(archive.text('word/styles.xml'), {
    open(name, { 'w:styleId': id = '', 'w:val': value }) {
      if (name === 'style') styles.set(id, (style = {}));
      else noteProperty(style, name, value);
    },
  });
  return styles;
}
