import { hash } from 'node:crypto';
import { unescape } from 'node:querystring';
import { avoidDevices, cutToBytes, replaceUnsafe } from '@gleaner/storage';
import { routePathOf, siteOf } from '@gleaner/urls';

/** Leaves room for a hash and an extension within 143 bytes, the least that a common file system allows. */
const MAX_NAME_BYTES = 110;
/** With a name and the folder's own path, within macOS's 1024. */
const MAX_FOLDERS_BYTES = 600;

/** One name, never hidden, `.`, `..` or like a flag. */
export function safeName(text: string): string {
  const name = avoidDevices(replaceUnsafe(unescape(text)));
  return cutToBytes(name, MAX_NAME_BYTES).replace(/^[\s.-]|[\s.]$/g, '_') || '_';
}

export const siteName = (url: URL): string => safeName(siteOf(url).replace(/:(?=\d+$)/, '-'));

/** The site whose pages lie at the top: that of the start URLs, if they have only one. */
export function homeOf(startUrls: URL[]): string | null {
  const [site = null, ...others] = new Set(startUrls.map(siteOf));
  return others.length === 0 ? site : null;
}

/** A hash route lies under its application: `/app.html#/guide` under `app`, and `/index.html#/guide` beside the index. */
function pathOf(url: URL): string {
  const route = routePathOf(url);
  return route ? url.pathname.replace(/\/(?:index\.x?html?)?$|\.x?html?$/i, '') + route : url.pathname;
}

/** Where a page belongs, less its extension. Two URLs may want the same place. */
export function placeOf(href: string, home: string | null): { folders: string[]; stem: string } {
  const url = new URL(href);
  const isFile = url.protocol === 'file:';
  const path = isFile ? href.slice(home?.length).replace(/\.gz$/i, '') : pathOf(url).slice(1);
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
  return nth === 0 ? stem : `${stem}~${hash('sha256', owner).slice(0, 8)}${nth > 1 ? `-${nth}` : ''}`;
}

/** Equal for names that macOS or Windows would take for one. */
export const folded = (path: string): string => path.toUpperCase().toLowerCase().normalize('NFD');

/** Of two URLs that want one name, whether the first gets it. */
export const comesFirst = (a: string, b: string): boolean => (a.length === b.length ? a < b : a.length < b.length);
