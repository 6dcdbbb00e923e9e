import { isRecord, stringifyExact } from './exact-json.ts';

const PIECE_CHARS = 1 << 20;

const isStream = (value: unknown): value is AsyncIterable<unknown> => isRecord(value) && Symbol.asyncIterator in value;

const holdsStream = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && Object.values(value).some((member) => isStream(member) || holdsStream(member));

async function* tokensOf(value: unknown): AsyncGenerator<string> {
  let separator = '';
  if (isStream(value)) {
    yield '[';
    for await (const item of value) {
      yield separator + stringifyExact(item);
      separator = ',';
    }
    yield ']';
  } else if (holdsStream(value)) {
    yield '{';
    for (const [name, member] of Object.entries(value)) {
      yield `${separator}${JSON.stringify(name)}:`;
      yield* tokensOf(member);
      separator = ',';
    }
    yield '}';
  } else yield stringifyExact(value);
}

/**
 * JSON in which an async iterable is an array, read only when its turn comes. Yields pieces of about a megabyte and
 * returns the last, so a small value is whole after one step.
 */
export async function* writeJson(value: unknown): AsyncGenerator<string, string> {
  let piece = '';
  for await (const token of tokensOf(value)) {
    piece += token;
    if (piece.length < PIECE_CHARS) continue;
    yield piece;
    piece = '';
  }
  return piece;
}
