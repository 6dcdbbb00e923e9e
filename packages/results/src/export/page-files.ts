import { hash } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { PageRecord } from '@gleaner/schema';

/** These leave room for a mark and the folder that the files go to, within any file system's limits. */
const MAX_PART_BYTES = 120;
const MAX_FOLDERS_BYTES = 600;
/** What some file system refuses, what is invisible or reorders text, and the `~` that marks a hash. */
const UNSAFE = /[<>:"/\\|?*~\p{C}\p{Zl}\p{Zp}]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\s*(\.|$))/i;
const PAGE_EXTENSION = /(?<=.)\.(?:[sx]?html?|php|aspx?|jsp|md)$/i;

const markOf = (text: string): string => hash('sha256', text).slice(0, 8);

function safePart(sent: string): string {
  const text = unescape(sent).normalize('NFC').replace(UNSAFE, '_').replace(WINDOWS_DEVICE, '_$1');
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(MAX_PART_BYTES));
  return (read < text.length ? `${text.slice(0, read)}~${markOf(sent)}` : text).replace(/^[\s.]|[\s.]$/g, '_');
}

/** No folder takes a name that a page's file, or the list of records beside them, could have. */
const folderOf = (sent: string): string => safePart(sent).replace(/\.md$|^pages\.jsonl$/i, '$&_');

const siteOf = (url: URL): string => url.host.replace(/^www\./, '');

/**
 * Gives each page a relative path that mirrors its URL. Paths are safe on any file system and differ in more than
 * letter case. Pages of another site than that of `home` go in a folder named after their host.
 */
export class PageFileNames {
  readonly #taken = new Set<string>();
  readonly #home: string | null;

  constructor(home: string | undefined) {
    const url = URL.parse(home ?? '');
    this.#home = url && siteOf(url);
  }

  /** Keeps a path from being given out. */
  reserve(path: string): boolean {
    const key = path.toUpperCase().toLowerCase();
    if (this.#taken.has(key)) return false;
    this.#taken.add(key);
    return true;
  }

  /** Call it once for each page. If the plain path is taken, a hash of the URL sets this one apart. */
  nameOf(pageUrl: string): string {
    const url = new URL(pageUrl);
    const parts = url.pathname.split('/');
    const last = parts.pop()!.replace(PAGE_EXTENSION, '') || 'index';
    if (siteOf(url) !== this.#home) parts.unshift(url.host);

    let bytes = 0;
    const folders = parts
      .filter(Boolean)
      .map(folderOf)
      .filter((folder) => (bytes += Buffer.byteLength(folder) + 1) <= MAX_FOLDERS_BYTES);
    const stem = [...folders, safePart(last + url.search)].join('/');

    let path = `${stem}.md`;
    for (let tries = 0; !this.reserve(path); tries++) path = `${stem}~${markOf(`${tries} ${pageUrl}`)}.md`;
    return path;
  }
}

/** A JSON string is a YAML string, once what YAML forbids or takes for a line break is escaped too (YAML 1.2, 5.1). */
const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The page's Markdown under YAML front matter. */
export function markdownFile({
  url,
  title,
  metadata,
  fetchedAt,
  contentHash,
  truncated,
  markdown,
}: PageRecord): string {
  const lines = Object.entries({ url, title, ...metadata, fetchedAt, contentHash }).flatMap(([name, value]) =>
    value ? [`${name}: ${quoted(value)}`] : [],
  );
  if (truncated) lines.push('truncated: true');
  return `---\n${lines.join('\n')}\n---\n\n${(markdown ?? '').trimEnd()}\n`;
}
