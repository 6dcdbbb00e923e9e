import { chardet } from 'jschardet';

/** The encodings that sites use, by jschardet's names, with their WHATWG names. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'UTF-8',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp1258: 'windows-1258',
  cp874: 'windows-874',
  cp866: 'IBM866',
  'koi8-r': 'KOI8-R',
  'koi8-u': 'KOI8-U',
  'iso8859-2': 'ISO-8859-2',
  'iso8859-5': 'ISO-8859-5',
  'iso8859-7': 'ISO-8859-7',
  gb18030: 'gb18030',
  big5hkscs: 'Big5',
  cp932: 'Shift_JIS',
  euc_jis_2004: 'EUC-JP',
  cp949: 'EUC-KR',
};

/** What jschardet takes the bytes for. */
export function legacyEncodingOf(bytes: Buffer): string {
  // It weighs only the first 16 kB, which in a page are mostly markup, so it is shown only the lines that are not all ASCII.
  const lines = bytes.toString('latin1').match(/(?<![^<>"\n])[^<>"\n\x80-\xff]*[\x80-\xff][^<>"\n]*/g) ?? [];
  const sample = Buffer.from(richest(lines).join('\n'), 'latin1');
  const { encoding } = chardet.detect(sample, { includeEncodings: Object.keys(ENCODINGS), compatNames: false });
  return ENCODINGS[encoding ?? 'cp1252']!;
}

/**
 * The fewest lines that hold half of the bytes beyond ASCII. One wrong byte makes jschardet rule an encoding out, and
 * a stray sign in a footer must not speak for the text.
 */
function richest(lines: string[]): string[] {
  const counted = lines.map((line) => ({ line, count: line.replace(/[^\x80-\xff]+/g, '').length }));
  let wanted = counted.reduce((sum, { count }) => sum + count, 0) / 2;
  const chosen: string[] = [];
  for (const { line, count } of counted.sort((one, other) => other.count - one.count)) {
    if (wanted <= 0) break;
    chosen.push(line);
    wanted -= count;
  }
  return chosen;
}
