import type { FieldError } from '@gleaner/schema';
import { capitalized } from '../ui/format.ts';
import { parseExact } from './exact-json.ts';
import { type Field, flatten } from './fields.ts';

/** What is typed or chosen, by path. A field that is absent or empty is left to the server's default. */
export type Draft = Record<string, string>;

export type Values = Record<string, unknown>;

/** The text of a choice or switch whose own fields apply. Every other choice is its value as JSON. */
export const CUSTOM = 'custom';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const isExpanded = (field: Field, draft: Draft): boolean =>
  field.kind === 'group' || draft[field.path] === CUSTOM;

/** The fields whose conditions hold. */
export function available(fields: Field[], draft: Draft): Field[] {
  const holds = ([key, wanted]: [string, unknown]): boolean => {
    const sibling = fields.find((field) => field.key === key);
    return !sibling || (draft[sibling.path] || JSON.stringify(sibling.fallback)) === JSON.stringify(wanted);
  };
  return fields.filter(({ availableWhen }) => Object.entries(availableWhen).every(holds));
}

/** The request that a draft stands for. Only its syntax is checked here: the server judges the values. */
export function readDraft(
  fields: Field[],
  draft: Draft,
  errors: FieldError[] = [],
): { values: Values; errors: FieldError[] } {
  const values: Values = {};
  for (const field of available(fields, draft)) {
    const { key, path, kind, required } = field;
    const text = draft[path] ?? '';
    if (field.fields.length > 0 && isExpanded(field, draft)) {
      const inner = readDraft(field.fields, draft, errors).values;
      if (kind !== 'group' || required || Object.keys(inner).length > 0) values[key] = inner;
    } else if (text.trim() === '') {
      if (required) errors.push({ field: path, message: 'is required' });
    } else {
      try {
        values[key] = valueOf(field, text);
      } catch (error) {
        errors.push({ field: path, message: (error as Error).message });
      }
    }
  }
  return { values, errors };
}

function valueOf({ kind, key }: Field, text: string): unknown {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  switch (kind) {
    case 'text':
    case 'secret':
    case 'file':
      return key === 'password' || kind === 'file' ? text : text.trim();
    case 'number':
      return numberOf(text.trim());
    case 'lines':
      return lines;
    case 'pairs':
      return Object.fromEntries(lines.map(pairOf));
    case 'selectors':
      return lines[0]!.startsWith('{') ? jsonOf(text, JSON.parse) : Object.fromEntries(lines.map(selectorOf));
    default:
      return jsonOf(text, kind === 'json' ? parseExact : JSON.parse);
  }
}

function jsonOf(text: string, parse: (text: string) => unknown): unknown {
  try {
    return parse(text);
  } catch (error) {
    throw new Error(`must be JSON (${(error as Error).message})`, { cause: error });
  }
}

/** A comma may group digits or mark the fraction, so it is refused rather than guessed at. */
function numberOf(text: string): number {
  if (Number.isFinite(Number(text))) return Number(text);
  throw new Error('must be a number without separators, such as 10000 or 0.5');
}

function pairOf(line: string): [string, string] {
  const at = line.search(/[:=]/);
  if (at < 1) throw new Error('must hold one "name: value" a line');
  return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
}

/** As on the command line, `name[]` asks for every match. */
function selectorOf(line: string): [string, unknown] {
  const [name, selector] = pairOf(line);
  return name.endsWith('[]') ? [name.slice(0, -2), { selector, list: true }] : [name, selector];
}

/** The request as it may be shown. */
export function withoutSecrets(fields: Field[], draft: Draft): Values {
  const hidden = flatten(fields).filter(({ kind, path }) => (kind === 'secret' || kind === 'file') && draft[path]);
  return readDraft(fields, { ...draft, ...Object.fromEntries(hidden.map(({ path }) => [path, '…'])) }).values;
}

/** The draft of a request, less what the defaults say anyway. */
export function draftOf(fields: Field[], values: Values): Draft {
  const draft: Draft = {};
  for (const field of fields) {
    const value = values[field.key];
    if (value === undefined || value === null || same(value, field.fallback)) continue;
    if (field.fields.length > 0 && typeof value === 'object') {
      if (field.kind !== 'group') draft[field.path] = CUSTOM;
      Object.assign(draft, draftOf(field.fields, value as Values));
    } else {
      draft[field.path] = textOf(field, value);
    }
  }
  return draft;
}

export function textOf({ kind }: Field, value: unknown): string {
  if (kind === 'text' || kind === 'secret' || kind === 'file') return value as string;
  if (kind === 'lines') return (value as string[]).join('\n');
  const isPairs =
    kind === 'pairs' || (kind === 'selectors' && Object.values(value!).every((one) => typeof one === 'string'));
  if (!isPairs) return JSON.stringify(value);
  return Object.entries(value as Record<string, string>)
    .map((pair) => pair.join(': '))
    .join('\n');
}

/** Each error under the path of the innermost field that holds it, and under '' if none does. */
export function placeErrors(fields: Field[], errors: FieldError[]): Record<string, string> {
  const paths = flatten(fields).map(({ path }) => path);
  const placed: Record<string, string> = {};
  for (const { field, message } of errors) {
    const path = paths.findLast((one) => field.startsWith(one) && /^($|[.[])/.test(field.slice(one.length))) ?? '';
    const part = field
      .slice(path.length)
      .replace(/^\[(\d+)]/, (_, index) => `Item ${Number(index) + 1}`)
      .replace(/^\./, '');
    const text = part ? `${part}: ${message}` : capitalized(message);
    placed[path] = placed[path] ? `${placed[path]}\n${text}` : text;
  }
  return placed;
}

/** The errors that outlast an edit of the field at `path`: not its own, nor those of what holds it or lies in it. */
export function errorsAfterEdit(errors: Record<string, string>, path: string): Record<string, string> {
  const holds = (outer: string, inner: string): boolean => outer === '' || `${inner}.`.startsWith(`${outer}.`);
  return Object.fromEntries(Object.entries(errors).filter(([other]) => !holds(other, path) && !holds(path, other)));
}
