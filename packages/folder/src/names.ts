import { hash } from 'node:crypto';
import { homeOf, safeName, siteName } from '@gleaner/results/files';
import { pageId, parseStartUrl } from '@gleaner/urls';

/** What tells one crawl's files from another's in a folder, and where its pages go. */
export interface Layout {
  /** The same for every run of the same command on the same start URLs. */
  key: string;
  /** The site, or the folder of files, whose pages lie at the top. Any other site has a folder named after it. */
  home: string | null;
}

export const shortHash = (text: string): string => hash('sha256', text).slice(0, 12);

function parsed(texts: string[]): URL[] {
  return texts.map((text) => parseStartUrl(text)).flatMap((start) => ('url' in start ? [start.url] : []));
}

export function layoutOf(command: string, startUrls: string[]): Layout {
  const urls = parsed(startUrls);
  const pages = [...new Set(urls.map((url) => pageId(url, false)))].sort();
  return { key: shortHash([command, ...pages].join()), home: homeOf(urls) };
}

/** `docs.example.com-guide` for https://docs.example.com/guide/index.html. Undefined if no URL is valid. */
export function defaultFolder(startUrls: string[]): string | undefined {
  const [url] = parsed(startUrls);
  if (!url) return undefined;
  const parts = url.pathname.replace(/\/index\.\w+$|\.x?html?$/i, '').split('/');
  return safeName([siteName(url), ...parts.filter(Boolean)].join('-'));
}
