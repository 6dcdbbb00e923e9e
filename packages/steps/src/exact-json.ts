import { GleanerError, messageOf } from '@gleaner/schema';
import { LosslessNumber, parse, stringify } from 'lossless-json';

const MAX_NESTING = 100;

/** A number that JavaScript would write back in another way, such as a 19-digit id or `1.50`, keeps its text. */
function readNumber(text: string): number | LosslessNumber {
  const number = Number(text);
  return String(number) === text ? number : new LosslessNumber(text);
}

function nestsTooDeep(value: unknown, room: number): boolean {
  if (!Array.isArray(value) && !isRecord(value)) return false;
  return room === 0 || Object.values(value).some((item) => nestsTooDeep(item, room - 1));
}

/** JSON that `stringifyExact` gives back with every number as it was written. `firstLine` is for messages. */
export function parseExact(text: string, firstLine = 1): unknown {
  try {
    const value = parse(text, null, readNumber);
    if (!nestsTooDeep(value, MAX_NESTING)) return value;
  } catch (error) {
    if (!(error instanceof RangeError)) {
      const [, cause, position] = /^(.*?)(?: at position (\d+))?$/s.exec(messageOf(error))!;
      const line = firstLine - 1 + text.slice(0, Number(position ?? 0)).split(/\r\n?|\n/).length;
      throw new GleanerError('invalid', `line ${line} is not valid JSON: ${cause!.slice(0, 200)}`);
    }
  }
  throw new GleanerError('invalid', `the JSON from line ${firstLine} nests deeper than ${MAX_NESTING} levels`);
}

export function stringifyExact(value: unknown): string {
  return stringify(value) ?? 'null';
}

export function isExactNumber(value: unknown): value is LosslessNumber {
  return value instanceof LosslessNumber;
}

/** Whether the value is a JSON object. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isExactNumber(value);
}
