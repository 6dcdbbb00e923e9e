import { isRecord, parseExact } from '@gleaner/steps';
import { chooseUrlField, type Input, isWanted, listed, refuse, urlStrength, type Wanted } from './fields.ts';

const SAMPLE = 100;
const EXTENSIONS = new Set(['.json', '.jsonl', '.ndjson']);
/** Spreadsheet headers such as `[title]` start with a bracket too. */
const START = /^\s*(?:\{\s*["}]|\[\s*["{[\]])/;

export function isJson(text: string, extension: string): boolean {
  return START.test(text) || (EXTENSIONS.has(extension) && /^\s*(?:[{["]|\/[/*])/.test(text));
}

/** JSON Lines, if the first line is a value by itself; else one value. */
function valuesOf(text: string): unknown[] {
  const lines = text.split(/\r\n?|\n/);
  if (!/^\s*(?:\{.*\}|\[.*\]|".*")\s*$/s.test(lines.find((line) => line.trim()) ?? '') || isOneValue(text))
    return [parseExact(text)];
  return lines.flatMap((line, index) => (line.trim() ? [parseExact(line.trim(), index + 1)] : []));
}

function isOneValue(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const holdsUrl = (item: unknown): boolean =>
  (isRecord(item) ? Object.values(item) : [item]).some((value) => urlStrength(value) > 0);

function listsIn(object: Record<string, unknown>, path = ''): [string, unknown[]][] {
  return Object.entries(object).flatMap(([key, value]): [string, unknown[]][] => {
    if (Array.isArray(value)) return value.slice(0, SAMPLE).some(holdsUrl) ? [[path + key, value]] : [];
    return isRecord(value) ? listsIn(value, `${path}${key}.`) : [];
  });
}

/** A lone object is a record, unless it wraps a list, as `{"records": […]}` and the mapper's reply do. */
function unwrap(value: unknown, wanted: Wanted): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isRecord(value) || Object.keys(value).some((key) => isWanted(key, wanted) && !Array.isArray(value[key])))
    return [value];
  const lists = listsIn(value);
  const named = lists.filter(([path]) => /(?:^|\.)(?:urls|records)$/i.test(path));
  const found = named.length > 0 ? named : lists;
  if (found.length > 1) refuse(`it holds several lists, ${listed(found.map(([path]) => path))}; give just one`);
  return found[0]?.[1] ?? [value];
}

export function readJson(text: string, wanted: Wanted): Input {
  const values = valuesOf(text);
  const items = values.length === 1 ? unwrap(values[0], wanted) : values.flat();
  const objects = items.filter(isRecord);
  const names = [...new Set(objects.flatMap((object) => Object.keys(object)))];
  const urlField = names.length > 0 ? chooseUrlField(names, objects.slice(0, SAMPLE), wanted) : wanted.name;
  return { records: items.map((item) => (isRecord(item) ? item : { [urlField]: item })), urlField };
}
