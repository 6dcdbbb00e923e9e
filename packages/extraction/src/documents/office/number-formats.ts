import { format, getFormatFromId, isDateFormat } from 'numfmt';
import { walkXml } from './xml.ts';

/** Formats below this number are built in, and a file need not spell them out (ECMA-376 part 1, 18.8.30). */
const FIRST_CUSTOM_ID = 164;
/** Excel's own limit. */
const MAX_PATTERN_LENGTH = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

export type ShowNumber = (value: number, style: number) => string;

/** Excel rounds an unformatted number to its column's width. All 15 digits are kept here, as it may be an identifier. */
const general = (value: number): string => String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/** Excel shows the built-in short date in its reader's own locale. Here it is ISO 8601, which no reader mistakes. */
const builtIn = (id: number): string | undefined =>
  id < FIRST_CUSTOM_ID ? getFormatFromId(id).replace('m/d/yyyy', 'yyyy-mm-dd') : undefined;

function formatter(pattern: string | undefined, from1904: boolean): (value: number) => string {
  if (!pattern || /^(general|@)$/i.test(pattern) || pattern.length > MAX_PATTERN_LENGTH) return general;
  try {
    // `[h]` counts elapsed hours, which have no epoch.
    const shift = from1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    format(pattern, 0);
    return (value) => format(pattern, value + shift);
  } catch {
    return general;
  }
}

/** Shows numbers and dates as the cell styles in styles.xml say. */
export function readNumberFormats(stylesXml: string, from1904: boolean): ShowNumber {
  const patterns = new Map<number, string>();
  const formatIds: number[] = [];
  walkXml(stylesXml, {
    open(name, { numFmtId, formatCode = '' }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') patterns.set(Number(numFmtId), formatCode);
      if (name === 'xf' && parent === 'cellXfs') formatIds.push(Number(numFmtId));
    },
  });
  const formatters = new Map<number, (value: number) => string>();
  return (value, style) => {
    const id = formatIds[style] ?? 0;
    if (!formatters.has(id)) formatters.set(id, formatter(patterns.get(id) ?? builtIn(id), from1904));
    return formatters.get(id)!(value);
  };
}
