import { messageOf } from '@gleaner/schema';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpError } from './problem.ts';

/** Room for 100,000 URLs of 300 characters, or 10,000 records of 3 kB. */
export const MAX_BODY_BYTES = 32 * 1024 * 1024;
/** What is accepted is serialised again later, by recursion. */
const MAX_NESTING = 100;
/** Parsed, a small value takes tens of times its bytes. */
const MAX_VALUES = 2_000_000;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

const sentBodies = new WeakMap<FastifyRequest, Buffer>();

/** The body as it was written, for a route that gives the caller's numbers back with every digit. */
export function sentJson(request: FastifyRequest): string {
  return decode(sentBodies.get(request) ?? new Uint8Array());
}

/** Bodies are JSON. An empty one is no body, whatever its type. */
export function acceptJsonBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (request: FastifyRequest, bytes: Buffer) => {
    if (bytes.length === 0) return undefined;
    const { 'content-type': type = 'missing', 'content-encoding': encoding = 'identity' } = request.headers;
    if (!JSON_TYPE.test(type)) {
      throw new HttpError(415, `Content-Type must be application/json, but is ${type.slice(0, 100)}`);
    }
    if (encoding !== 'identity') throw new HttpError(415, 'Content-Encoding must be left out: send the JSON as it is');
    sentBodies.set(request, bytes);
    return parseJson(bytes);
  });
}

export function parseJson(bytes: Uint8Array): unknown {
  const text = decode(bytes);
  checkShape(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 quotes the text around some faults, and that text may be a secret.
    const fault = messageOf(error).replace(/(, (\.\.\.)?|^)".*/s, '');
    throw new HttpError(400, `The body is not valid JSON${fault && `: ${fault}`}`);
  }
}

/** Drops a byte-order mark, as RFC 8259 section 8.1 allows. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new HttpError(400, 'The body is not UTF-8, as JSON must be. Save it as UTF-8.');
  }
}

/** Refuses what would be too costly to parse, before it is parsed. */
function checkShape(json: string): void {
  let [depth, values, quoted] = [0, 0, false];
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (char === '"') quoted = !quoted;
    else if (quoted) index += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') depth--;
    else if (char === '[' || char === '{' || char === ',') {
      if (char !== ',') depth++;
      if (depth > MAX_NESTING) throw new HttpError(400, `The body is nested deeper than ${MAX_NESTING} levels`);
      if (++values > MAX_VALUES) throw new HttpError(413, `The body holds more than ${MAX_VALUES} values`);
    }
  }
}
