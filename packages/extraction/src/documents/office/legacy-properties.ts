import { oleStreams } from './ole.ts';
import type { Properties } from './properties.ts';

/** Identifiers and value types of the summary information ([MS-OLEPS] 2.25.1 and 2.15). */
const NAMES: Record<number, string> = { 2: 'title', 3: 'subject', 4: 'creator', 6: 'description', 12: 'created' };
const CODE_PAGE = 1;
const [STRING, FILE_TIME] = [0x1e, 0x40];
const MAX_PROPERTIES = 64;
const MS_FROM_1601_TO_1970 = 11_644_473_600_000;

const ENCODINGS: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  1200: 'utf-16le',
  10_000: 'macintosh',
  65_001: 'utf-8',
};

function decode(bytes: Buffer, codePage: number): string {
  // Node reads Windows-1252 as Latin-1 unless it streams.
  return new TextDecoder(ENCODINGS[codePage] ?? `windows-${codePage}`).decode(bytes, { stream: true });
}

/** Properties are not worth a refusal: what was read before a fault is kept. */
function leniently(read: (properties: Properties) => void): Properties {
  const properties: Properties = new Map();
  try {
    read(properties);
  } catch {
    return properties;
  }
  return properties;
}

/** Of a DOC, XLS or PPT file. */
export function oleProperties(bytes: Buffer): Properties {
  return leniently((properties) => {
    const stream = oleStreams(bytes).get('\x05summaryinformation')?.();
    if (!stream) return;
    const set = stream.subarray(stream.readUInt32LE(44));
    const values = new Map<number, Buffer>();
    for (let at = 1; at <= Math.min(set.readUInt32LE(4), MAX_PROPERTIES); at++) {
      values.set(set.readUInt32LE(8 * at), set.subarray(set.readUInt32LE(8 * at + 4)));
    }
    const codePage = values.get(CODE_PAGE)?.readUInt16LE(4) ?? 1252;
    for (const [id, value] of values) {
      const [name, type] = [NAMES[id], value.readUInt16LE(0)];
      if (name && type === STRING) properties.set(name, decode(value.subarray(8, 8 + value.readUInt32LE(4)), codePage));
      const ms = type === FILE_TIME ? Number(value.readBigUInt64LE(4) / 10_000n) - MS_FROM_1601_TO_1970 : 0;
      if (name && ms > 0) properties.set(name, new Date(ms).toISOString());
    }
  });
}

const RTF_NAMES = { title: 'title', subject: 'subject', author: 'creator', doccomm: 'description' };
/** A Unicode character with its stand-in for older readers, a run of bytes, or an escaped sign. */
const RTF_ESCAPE = /\\u(-?\d+) ?(?:\\'[\da-f]{2}|[^\\])?|((?:\\'[\da-f]{2})+)|\\([\\{}])|\\[a-z]+\d* ?/gi;

/** From an RTF file's information group. */
export function rtfProperties(bytes: Buffer): Properties {
  return leniently((properties) => {
    const start = bytes.indexOf('{\\info');
    if (start < 0) return;
    const info = bytes.toString('latin1', start, start + 8192);
    const codePage = Number(/\\ansicpg(\d+)/.exec(bytes.toString('latin1', 0, 256))?.[1] ?? 1252);
    const unescape = (_: string, code?: string, hex?: string, sign = ''): string => {
      if (hex) return decode(Buffer.from(hex.replaceAll("\\'", ''), 'hex'), codePage);
      return code ? String.fromCharCode(Number(code)) : sign;
    };
    for (const [word, name] of Object.entries(RTF_NAMES)) {
      const text = new RegExp(String.raw`\{\\${word}\b ?((?:\\.|[^\\{}])*)\}`).exec(info)?.[1];
      if (text) properties.set(name, text.replace(RTF_ESCAPE, unescape));
    }
  });
}
