import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import { cutToBytes } from '@gleaner/storage';
import { pageId, parseStartUrl } from '@gleaner/urls';

/** What tells one crawl's files from another's in a folder, and where its pages go. */
export interface Layout {
  /** The same for every run of the same command on the same start URLs. */
  key: string;
  /** The site, or the folder of files, whose pages lie at the top. Any other site has a folder named after it. */
  home: string | null;
}

/** Leaves room for a hash and an extension within 143 bytes, the least that a common file system allows. */
const MAX_NAME_BYTES = 110;
/** With a name and the folder's own path, within macOS's 1024. */
const MAX_FOLDERS_BYTES = 600;
/** What some file system refuses, what is invisible or reorders text, and the `~` that marks a name's hash. */
const UNSAFE = /[<>:"/\\|?*~\p{C}\p{Zl}\p{Zp}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

export const shortHash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** One name, never hidden, `.`, `..` or like a flag. */
function safeName(text: string): string {
  const name = unescape(text).normalize('NFC').replace(UNSAFE, '_').replace(WINDOWS_DEVICE, '_$1');
  return cutToBytes(name, MAX_NAME_BYTES).replace(/^[\s.-]|[\s.]$/g, '_') || '_';
}

const siteOf = ({ host }: URL): string => host.replace(/^www\./, '');
const siteName = (url: URL): string => safeName(siteOf(url).replace(/:(?=\d+$)/, '-'));

function parsed(texts: string[]): URL[] {
  return texts.map((text) => parseStartUrl(text)).flatMap((start) => ('url' in start ? [start.url] : []));
}

export function layoutOf(command: string, startUrls: string[]): Layout {
  const urls = parsed(startUrls);
  const sites = new Set(urls.map(siteOf));
  const pages = [...new Set(urls.map((url) => pageId(url, false)))].sort();
  return { key: shortHash([command, ...pages].join()), home: sites.size === 1 ? [...sites][0]! : null };
}

/** `docs.example.com-guide` for https://docs.example.com/guide/index.html. */
export function defaultFolder(startUrls: string[]): string {
  const [url] = parsed(startUrls);
  if (!url) return 'pages';
  const parts = url.pathname.replace(/\/index\.\w+$|\.x?html?$/i, '').split('/');
  return safeName([siteName(url), ...parts.filter(Boolean)].join('-'));
}

/** Where a page belongs, less its extension. Two URLs may want the same place. */
export function placeOf(href: string, home: Layout['home']): { folders: string[]; stem: string } {
  const url = new URL(href);
  const isFile = url.protocol === 'file:';
  const path = isFile ? href.slice(home?.length).replace(/\.gz$/i, '') : url.pathname.slice(1);
  const parts = path.split('/');
  const last = parts.pop()!.replace(/(?<=.)\.(x?html?|md)$/i, '') || 'index';

  // No folder is named like a file of Gleaner's, so the two never want one name.
  const folders = parts.map((part) => safeName(part).replace(/\.(?=(md|jsonl)$)/i, '_'));
  if (!isFile && siteOf(url) !== home) folders.unshift(siteName(url).replace(/\.(?=md$)/, '_'));
  let bytes = 0;
  return {
    folders: folders.filter((name) => (bytes += Buffer.byteLength(name) + 1) <= MAX_FOLDERS_BYTES),
    stem: safeName(last + url.search),
  };
}

/** The plain name, and then those to fall back on, which depend on nothing but `owner`. */
export function nthName(stem: string, owner: string, nth: number): string {
  return nth === 0 ? stem : `${stem}~${shortHash(owner).slice(0, 8)}${nth > 1 ? `-${nth}` : ''}`;
}

/** Equal for names that macOS or Windows would take for one. */
export const folded = (path: string): string => path.toUpperCase().toLowerCase().normalize('NFD');
