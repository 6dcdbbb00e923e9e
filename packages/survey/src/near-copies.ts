import type { Survey } from '@gleaner/schema';
import { sharedText } from '@gleaner/sync';
import type { CrawlView } from './view.ts';

const MIN_PAGES = 5;
const MAX_FOLDER_DEPTH = 4;
const MAX_SIBLINGS = 60;
/** Of the smaller folder's paths, and of the text of the pages at those paths. */
const SHARED = { paths: 0.6, text: 0.5 };
const SAMPLES = 3;
const MAX_COMPARED = 40;

type Folders = Map<string, Set<string>>;

/** Sibling folders that hold the same pages with much the same text, as the versions of a manual do, and its translations do not. */
export async function findNearCopies(urls: URL[], find: CrawlView['find']): Promise<Survey['nearCopies']> {
  const copies: Survey['nearCopies'] = [];
  let compared = 0;
  for (const siblings of foldersByParent(urls).values()) {
    const large = [...siblings].filter(([, paths]) => paths.size >= MIN_PAGES).sort((a, b) => b[1].size - a[1].size);
    const rest = large
      .filter(([folder]) => !copies.some(({ folders }) => folders.some((copy) => folder.startsWith(copy))))
      .slice(0, MAX_SIBLINGS);
    for (let first = rest.shift(); first; first = rest.shift()) {
      const group = [first];
      for (const other of rest.slice()) {
        const shared = [...other[1]].filter((path) => first[1].has(path));
        if (shared.length < other[1].size * SHARED.paths || ++compared > MAX_COMPARED) continue;
        if (await readAlike(first[0], other[0], shared, find)) group.push(...rest.splice(rest.indexOf(other), 1));
      }
      const pages = group.reduce((sum, [, paths]) => sum + paths.size, 0);
      if (group.length > 1) copies.push({ folders: group.map(([folder]) => folder).sort(), pages });
    }
  }
  return copies;
}

/** Each folder with the paths below it, outermost parents first. */
function foldersByParent(urls: URL[]): Map<string, Folders> {
  const parents = new Map<string, Folders>();
  const paths = urls.map(({ origin, pathname, search }) => ({ origin, search, segments: pathname.split('/') }));
  for (let depth = 1; depth <= MAX_FOLDER_DEPTH; depth++) {
    for (const { origin, segments, search } of paths) {
      if (segments.length <= depth + 1) continue;
      const parent = origin + segments.slice(0, depth).join('/');
      const folder = `${parent}/${segments[depth]}/`;
      const siblings = parents.get(parent) ?? parents.set(parent, new Map()).get(parent)!;
      const below = siblings.get(folder) ?? siblings.set(folder, new Set()).get(folder)!;
      below.add(segments.slice(depth + 1).join('/') + search);
    }
  }
  return parents;
}

/** Pages that have not been read say nothing, so in a preview a version in both names decides. */
async function readAlike(one: string, other: string, paths: string[], find: CrawlView['find']): Promise<boolean> {
  const step = Math.ceil(paths.length / SAMPLES);
  const shares: number[] = [];
  for (const path of paths.filter((_, index) => index % step === 0)) {
    const [a, b] = await Promise.all([find(one + path), find(other + path)]);
    if (a?.markdown && b?.markdown) shares.push(sharedText(a.markdown, b.markdown));
  }
  if (shares.length === 0)
    return [one, other].every((folder) => /\/(v?\d+(\.\w+)*|latest|stable|current|dev(el)?|next)\/$/.test(folder));
  return shares.reduce((sum, share) => sum + share) / shares.length >= SHARED.text;
}
