// Node's parser refuses much that browsers read, and more with each release. So it is given a head that means what
// Chromium takes the site's to mean, in the form of RFC 9112.

const TOKEN = "[!#$%&'*+.^_`|~\\w-]+";
const TEXT = '[\\t -~\\x80-\\xff]*';
const WELL_FORMED = new RegExp(`^HTTP/1\\.[01] \\d{3} ${TEXT}\\r\\n(?:${TOKEN}:${TEXT}\\r\\n)*\\r\\n$`);
const FRAMING_FIELDS = /\n(?:content-length|transfer-encoding):.*/gi;
const PLAIN_FRAMING = /^\n(?:content-length: \d{1,15}|transfer-encoding: chunked)$/i;
const FIELD = new RegExp(`^(${TOKEN})[ \\t]*:(.*)$`, 's');
const NOT_TEXT = /[^\t -~\x80-\xff]/g;

type Field = [name: string, value: string];

/** Takes a response's head as Latin-1, from its "HTTP" to its empty line. One that is well formed is left as it is. */
export function tidyHead(head: string): string {
  const [framing, second] = head.match(FRAMING_FIELDS) ?? [];
  if (!second && (!framing || PLAIN_FRAMING.test(framing)) && WELL_FORMED.test(head)) return head;

  const [statusLine = '', ...lines] = head.split(/[\r\n]+/);
  const fields = fieldsOf(lines);
  const others = fields.filter(([name]) => name !== 'content-length' && name !== 'transfer-encoding');
  const tidied = [...others, ...framingOf(fields)].map(([name, value]) => `${name}: ${value}\r\n`);
  return `${tidyStatusLine(statusLine)}\r\n${tidied.join('')}\r\n`;
}

/** A version that cannot be read counts as 1.0, and a missing status as 200. */
function tidyStatusLine(line: string): string {
  const version = /^http\/(?:1\.[1-9]|[2-9]\.\d)/i.test(line) ? '1.1' : '1.0';
  const status = /^\S*[ \t]+(\d+)/.exec(line)?.[1] ?? '200';
  return `HTTP/${version} ${status} `;
}

/** An indented line goes on with the field before it. Any other line that is no field is dropped. */
function fieldsOf(lines: string[]): Field[] {
  const fields: Field[] = [];
  let last: Field | undefined;
  for (const line of lines) {
    if (/^[ \t]/.test(line)) {
      if (last) last[1] += ` ${valueOf(line)}`;
      continue;
    }
    const [, name, value = ''] = FIELD.exec(line) ?? [];
    last = name ? [name.toLowerCase(), valueOf(value)] : undefined;
    if (last) fields.push(last);
  }
  return fields;
}

/** Not `trim`, which would take the byte A0 off the end of a UTF-8 character. */
function valueOf(text: string): string {
  return text
    .replace(NOT_TEXT, ' ')
    .split(/[ \t]+/)
    .filter(Boolean)
    .join(' ');
}

/** Chunks win over a length, and a length that is no number is ignored. Lengths that differ stay, and are refused. */
function framingOf(fields: Field[]): Field[] {
  const valuesOf = (wanted: string): string[] =>
    fields.flatMap(([name, value]) => (name === wanted ? value.split(',').map((part) => part.trim()) : []));
  if (valuesOf('transfer-encoding').some((coding) => coding.toLowerCase() === 'chunked'))
    return [['transfer-encoding', 'chunked']];
  const lengths = valuesOf('content-length').filter((length) => /^\d+$/.test(length));
  return [...new Set(lengths.map(Number))].map((length) => ['content-length', String(length)]);
}
