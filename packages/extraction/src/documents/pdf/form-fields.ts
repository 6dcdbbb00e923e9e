import { boxOf } from '../checkboxes.ts';
import { sizeOfItem, type TextItem } from './items.ts';
import { heaviest, tally } from './tally.ts';

/** The part of PDF.js's data on a form field or a typed note that is used here. */
export interface Field {
  subtype?: string;
  rect: number[];
  annotationFlags?: number;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  /** The value that the field has when this box or button is on. */
  exportValue?: string;
  buttonValue?: string | null;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
  rotation?: number;
}

/** Hidden, and NoView (ISO 32000-1, section 12.5.3). */
const UNSEEN = 2 | 32;
const USUAL_SIZE = 10;

function shownIn(field: Field): string {
  const values = [field.fieldValue ?? []].flat();
  if (field.subtype === 'FreeText') return field.contentsObj?.str ?? '';
  if (field.subtype !== 'Widget' || field.password) return '';
  if (field.checkBox || field.radioButton) {
    const on = field.exportValue ?? field.buttonValue;
    return boxOf(values.some((value) => value === on && value !== 'Off'));
  }
  if (field.fieldType !== 'Tx' && field.fieldType !== 'Ch') return '';
  const labels = new Map(field.options?.map(({ exportValue, displayValue }) => [exportValue, displayValue]));
  return values.map((value) => labels.get(value) ?? value).join(', ');
}

/** A box often stands a little above or below the line of its label. */
function levelWithLabel(y: number, baselines: number[], size: number): number {
  const near = baselines.filter((baseline) => Math.abs(baseline - y) < 0.7 * size);
  return near.sort((a, b) => Math.abs(a - y) - Math.abs(b - y))[0] ?? y;
}

/** What a page's fields and typed notes hold, as text of the page's own size within their boxes. */
export function fieldItems(fields: Field[], drawn: TextItem[]): TextItem[] {
  const size = heaviest(tally(drawn, sizeOfItem, ({ str }) => str.length)) || USUAL_SIZE;
  const baselines = [
    ...new Set(drawn.filter(({ str }) => str.trim()).map(({ transform }) => Math.round(transform[5]!))),
  ];
  return fields.flatMap((field) => {
    const text = (field.annotationFlags ?? 0) & UNSEEN ? '' : shownIn(field).replace(/\s+/g, ' ').trim();
    if (!text) return [];
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = field.rect;
    const turn = ((field.rotation ?? 0) * Math.PI) / 180;
    const [cos, sin] = [Math.round(Math.cos(turn)), Math.round(Math.sin(turn))];
    const [length, height] = sin === 0 ? [x1 - x0, y1 - y0] : [y1 - y0, x1 - x0];
    // From the middle of the box. One line is centred, and more start at the top. The margin parts it from its label.
    const along = 0.2 * size - length / 2;
    const up = height > 2.5 * size ? height / 2 - size : -0.35 * size;
    const [x, y] = [(x0 + x1) / 2 + along * cos - up * sin, (y0 + y1) / 2 + along * sin + up * cos];
    const origin = [x, sin === 0 ? levelWithLabel(y, baselines, size) : y];
    const width = Math.max(0, Math.min(text.length * 0.5 * size, length - 0.4 * size));
    const transform = [size * cos, size * sin, -size * sin, size * cos, ...origin];
    return [{ str: text, glyphs: [text], dir: 'ltr', transform, width, height: size, fontName: 'field' }];
  });
}
