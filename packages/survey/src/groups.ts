import type { UrlGroup } from '@gleaner/schema';

const MAX_GROUPS = 12;
/** A group this large is shown by its folders, if they tell more. */
const WORTH_SPLITTING = 0.3;
const MAX_FOLDER_DEPTH = 6;

/** A URL's first folders, with the names of its parameters. */
function patternOf({ host, pathname, searchParams }: URL, depth: number): string {
  const folders = pathname.split('/').slice(1, -1).slice(0, depth);
  const names = [...new Set(searchParams.keys())].sort().slice(0, 6);
  const place = [
    host,
    ...folders.map((folder) => (/^\d+$/.test(folder) && folder.length > 1 ? 'N' : folder)),
    '*',
  ].join('/');
  return names.length > 0 ? `${place}?${names.map((name) => `${encodeURIComponent(name)}=*`).join('&')}` : place;
}

function split(urls: URL[], depth: number, total: number): UrlGroup[] {
  const byPattern = new Map<string, URL[]>();
  for (const url of urls) {
    const pattern = patternOf(url, depth);
    if (!byPattern.get(pattern)?.push(url)) byPattern.set(pattern, [url]);
  }
  return [...byPattern].flatMap(([pattern, members]) => {
    const whole = [{ pattern, count: members.length, example: members[0]!.href }];
    if (depth === MAX_FOLDER_DEPTH || members.length < total * WORTH_SPLITTING) return whole;
    const parts = split(members, depth + 1, total);
    // Where each page has a folder of its own, the folders say nothing.
    return parts.length > 1 && parts.length > members.length / 2 ? whole : parts;
  });
}

export const largest = <Group extends UrlGroup>(groups: Group[]): Group[] =>
  groups.sort((a, b) => b.count - a.count || (a.pattern < b.pattern ? -1 : 1)).slice(0, MAX_GROUPS);

/** Groups URLs by site, folder and kind of query, as finely as keeps the groups telling. */
export const groupUrls = (urls: URL[]): UrlGroup[] => split(urls, 0, urls.length);
