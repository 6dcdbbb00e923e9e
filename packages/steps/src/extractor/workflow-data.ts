import { invalidField } from '@gleaner/schema';
import { MAX_URL_LENGTH } from '@gleaner/urls';
import { isExactNumber, isRecord } from '../exact-json.ts';

export type Data = Record<string, unknown>;

/** `a.b[0].c` */
const PATH = /^[^\s.[\]{}()$:/]+(?:\.[^\s.[\]{}()$:/]+|\[\d+\])*$/;

export const PLACEHOLDER = /\$\{([^{}]*)\}/g;

export function refuse(field: string, message: string): never {
  throw invalidField(field, message);
}

export const isPath = (text: string): boolean => PATH.test(text);

export const keysOf = (path: string): string[] => path.match(/[^.[\]]+/g)!;

/** The value at a path. Only what the caller sent is found, never a property of JavaScript's own. */
export function lookUp(data: Data, path: string, field: string): unknown {
  if (!isPath(path)) refuse(field, `\${${path}} must be a path such as a.b[0].c; nothing is evaluated`);
  let value: unknown = data;
  for (const key of keysOf(path)) {
    const holds = (isRecord(value) || Array.isArray(value)) && Object.prototype.propertyIsEnumerable.call(value, key);
    value = holds ? (value as Data)[key] : undefined;
  }
  if (value === undefined || value === null || (typeof value === 'string' && value.trim() === ''))
    refuse(field, `\${${path}} resolves to nothing in data`);
  return value;
}

/** Fills each `${…}`. `escape` is given the value and the text before it. */
export function fill(
  template: string,
  data: Data,
  field: string,
  escape: (text: string, before: string) => string = (text) => text,
): string {
  let filled = '';
  for (const [index, part] of template.split(PLACEHOLDER).entries()) {
    if (index % 2 === 0) {
      if (part.includes('${')) refuse(field, 'has a ${ that is never closed');
      filled += part;
      continue;
    }
    const value = lookUp(data, part.trim(), field);
    if (typeof value === 'object' && !isExactNumber(value))
      refuse(field, `\${${part}} resolves to ${Array.isArray(value) ? 'a list' : 'an object'}, where text is needed`);
    filled += escape((value as string | number).toString(), filled);
    if (filled.length > MAX_URL_LENGTH) refuse(field, `is longer than ${MAX_URL_LENGTH} characters once it is filled`);
  }
  return filled;
}

/** A copy of the data with the value at a dotted key. Only what was at that very key is replaced. */
export function storeAt(data: Data, [key, ...rest]: string[], value: unknown): Data {
  if (rest.length === 0) return { ...data, [key!]: value };
  const inner = (Object.hasOwn(data, key!) ? data[key!] : null) ?? {};
  if (!isRecord(inner)) refuse('settings.responseKey', `leads through "${key}", which is not an object in data`);
  return { ...data, [key!]: storeAt(inner, rest, value) };
}
