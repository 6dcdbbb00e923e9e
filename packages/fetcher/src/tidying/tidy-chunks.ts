const LF = 0x0a;
const CRLF = '\r\n';
/** As in Chromium. */
const MAX_LINE_BYTES = 16 * 1024;
const SIZE_LINE = /^0*([\da-f]{1,13}) *(?:;[^\n]*|\r)?\n$/i;

type Expected = 'size' | 'endOfData' | 'trailer' | 'nothing';

/** A line as Node's parser is to get it, the bytes of data that follow, and the line that comes after those. */
interface Step {
  line: string;
  dataBytes: number;
  next: Expected;
}

/** Browsers take bare line feeds, spaces after a size, and any extension or trailer. A bad line is left to the parser. */
function stepFor(expected: Expected, line: string): Step {
  const isEmpty = line === CRLF || line === '\n';
  if (expected === 'trailer') return { line: isEmpty ? CRLF : '', dataBytes: 0, next: isEmpty ? 'nothing' : 'trailer' };
  if (expected === 'endOfData' && isEmpty) return { line: CRLF, dataBytes: 0, next: 'size' };
  const size = expected === 'size' && SIZE_LINE.exec(line)?.[1];
  if (!size) return { line, dataBytes: 0, next: 'nothing' };
  const dataBytes = Number.parseInt(size, 16);
  return { line: size + CRLF, dataBytes, next: dataBytes > 0 ? 'endOfData' : 'trailer' };
}

/** Puts the lines of a chunked body in the form of RFC 9112 section 7.1. Bytes that need no change are not copied. */
export function chunkTidier(): (bytes: Buffer) => Buffer {
  let expected: Expected = 'size';
  let dataBytes = 0;
  let partLine = '';

  /** Takes a line or a part of one, and gives what goes in its place. */
  const tidy = (text: string): string => {
    partLine += text;
    if (!text.endsWith('\n') && partLine.length <= MAX_LINE_BYTES) return '';
    const step = stepFor(text.endsWith('\n') ? expected : 'nothing', partLine);
    [expected, dataBytes, partLine] = [step.next, step.dataBytes, ''];
    return step.line;
  };

  return (bytes) => {
    const changed: Buffer[] = [];
    let unchangedFrom = 0;
    for (let at = 0; at < bytes.length && expected !== 'nothing';) {
      const skipped = Math.min(dataBytes, bytes.length - at);
      dataBytes -= skipped;
      at += skipped;
      const end = bytes.indexOf(LF, at) + 1 || bytes.length;
      const sent = bytes.toString('latin1', at, end);
      const line = tidy(sent);
      if (line !== sent) {
        changed.push(bytes.subarray(unchangedFrom, at), Buffer.from(line, 'latin1'));
        unchangedFrom = end;
      }
      at = end;
    }
    return changed.length === 0 ? bytes : Buffer.concat([...changed, bytes.subarray(unchangedFrom)]);
  };
}
