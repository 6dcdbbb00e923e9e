/** Reads a flag's text. It throws an Error whose message follows the flag's name. Ranges are the schema's to check. */
export type Reader = (text: string) => unknown;

const MS: Record<string, number> = { '': 1000, ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000, d: 86_400_000 };
const BYTES: Record<string, number> = { '': 1, k: 2 ** 10, m: 2 ** 20, g: 2 ** 30 };
const NUMBER = /^-?(?:\d+(?:_\d{3})*(?:\.\d*)?|\.\d+)(?:e\d+)?/i;

function quantity(text: string, unitOf: (unit: string) => number | undefined, expected: string): number {
  const digits = NUMBER.exec(text.trim())?.[0];
  const unit = digits === undefined ? undefined : unitOf(text.trim().slice(digits.length).trim().toLowerCase());
  if (digits === undefined || typeof unit !== 'number') throw new Error(`must be ${expected}, not "${text}"`);
  return Number(digits.replaceAll('_', '')) * unit;
}

export const number = (text: string): number => quantity(text, (unit) => (unit ? undefined : 1), 'a number');

/** In milliseconds. A bare number counts seconds, as with curl and wget. */
export const duration = (text: string): number =>
  Math.round(quantity(text, (unit) => MS[unit], 'a time such as 500ms, 30s, 5m or 2h'));

export const size = (text: string): number =>
  Math.round(quantity(text, (unit) => BYTES[unit.replace(/i?b$/, '')], 'a size such as 500kB or 10MB'));

export const words = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export const oneOf =
  (...choices: string[]): Reader =>
  (text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new Error(`must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}, not "${text}"`);
  };

/** The error never repeats the text, which may be a secret. */
function split(text: string, separator: string, form: string): [string, string] {
  const at = text.indexOf(separator);
  if (at < 1) throw new Error(`must have the form ${form}`);
  return [text.slice(0, at), text.slice(at + 1)];
}

const trimmed = (pair: string[]): string[] => pair.map((part) => part.trim());

export const header: Reader = (text) => Object.fromEntries([trimmed(split(text, ':', '"Name: value"'))]);

export const pair: Reader = (text) => Object.fromEntries([split(text, '=', 'name=value')]);

export const cookies: Reader = (text) =>
  Object.fromEntries(
    text
      .split(';')
      .filter((part) => part.trim())
      .map((part) => trimmed(split(part, '=', 'name=value'))),
  );

/** `NAME=SELECTOR`, `NAME[]=SELECTOR` for every match, or `NAME={…}` with a field in full as JSON. */
export const namedSelector: Reader = (text) => {
  const [name, selector] = trimmed(split(text, '=', 'NAME=SELECTOR')) as [string, string];
  let rule: object = { selector };
  try {
    if (selector.startsWith('{')) rule = JSON.parse(selector) as object;
  } catch {
    throw new Error(`${name} starts with {, but is not JSON`);
  }
  return name.endsWith('[]') ? { [name.slice(0, -2)]: { ...rule, list: true } } : { [name]: rule };
};

export const login: Reader = (text) => {
  const [username, password] = split(text, ':', 'user:password');
  return { username, password };
};
