import type { Socket } from 'node:net';
import { intercept, type Push } from '../intercept.ts';
import { joined } from '../source.ts';
import { chunkTidier } from './tidy-chunks.ts';
import { tidyHead } from './tidy-head.ts';

/** Some sites send more than Node's 16 kB in cookies and security policies alone. */
export const MAX_HEADER_BYTES = 128 * 1024;

/** Browsers look for "HTTP" behind up to four stray bytes. */
const STRAY_BYTES = 4;
const [CR, LF] = [0x0d, 0x0a];

const CHUNKED = /\ntransfer-encoding: chunked\r/i;

/** Has the socket's next response tidied on its way to Node's parser, which can therefore stay strict. */
export function tidyNextResponse(socket: Socket): void {
  intercept(socket, responseFilter);
}

/** Tidies a response's head, and the lines between its chunks. The content goes by untouched. */
export function responseFilter(push: Push): Push {
  /** Takes over once the head is through. */
  let body: Push | undefined;
  let held: Buffer[] = [];
  let length = 0;
  /** Where the head begins, once that is known. */
  let start: number | undefined;
  let lineEnd = '';

  /** Leaves it to the parser to say what is wrong. */
  const giveUp = (): boolean => {
    body = push;
    return length === 0 || push(joined(held));
  };

  const filter: Push = (chunk) => {
    if (body) return body(chunk);
    if (!chunk) {
      giveUp();
      return push(null);
    }
    const before = length;
    held.push(chunk);
    length += chunk.length;

    let from = 0;
    if (start === undefined) {
      const found = startOf(joined(held));
      if (found === 'notHttp') return giveUp();
      if (found === 'tooEarly') return true;
      start = found;
      from = Math.max(0, start - before);
    }
    const end = endOf(chunk, from, lineEnd);
    if (end < 0) {
      lineEnd = (lineEnd + chunk.toString('latin1', Math.max(from, chunk.length - 2))).slice(-2);
      return length > MAX_HEADER_BYTES ? giveUp() : true;
    }

    const bytes = joined(held);
    const sent = bytes.toString('latin1', start, before + end);
    const head = tidyHead(sent);
    const rest = bytes.subarray(before + end);
    if (isInterim(head)) {
      [held, length, start, lineEnd] = [[], 0, undefined, ''];
      return rest.length === 0 || filter(rest);
    }
    held = [];
    const tidyBody = CHUNKED.test(head) ? chunkTidier() : undefined;
    body = tidyBody ? (more) => push(more && tidyBody(more)) : push;
    const first = tidyBody?.(rest) ?? rest;
    const isUnchanged = head === sent && first === rest;
    return push(isUnchanged ? bytes.subarray(start) : Buffer.concat([Buffer.from(head, 'latin1'), first]));
  };
  return filter;
}

function startOf(bytes: Buffer): number | 'tooEarly' | 'notHttp' {
  const text = bytes.toString('latin1', 0, 64).toUpperCase();
  const blank = /^[\r\n]{0,32}/.exec(text)![0].length;
  for (let start = blank; start <= blank + STRAY_BYTES; start++) {
    if (text.startsWith('HTTP', start)) return start;
    if ('HTTP'.startsWith(text.slice(start))) return 'tooEarly';
  }
  return 'notHttp';
}

/** Where in `chunk` the empty line ends, or -1. `before` holds the two bytes that came last. */
function endOf(chunk: Buffer, from: number, before: string): number {
  const byteAt = (index: number): number =>
    index >= from ? chunk[index]! : before.charCodeAt(before.length + index - from);
  for (let index = chunk.indexOf(LF, from); index >= 0; index = chunk.indexOf(LF, index + 1)) {
    if (byteAt(index - 1) === LF || (byteAt(index - 1) === CR && byteAt(index - 2) === LF)) return index + 1;
  }
  return -1;
}

/** Such a head is dropped: it says only that the real one is on its way. 101 is no such promise. */
function isInterim(head: string): boolean {
  return /^HTTP\/1\.\d 1(?!01)\d\d /.test(head);
}
