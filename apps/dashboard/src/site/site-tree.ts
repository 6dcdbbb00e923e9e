import type { PageRecord } from '@gleaner/schema';

export type TreePage = Pick<PageRecord, 'url' | 'outcome' | 'status' | 'change' | 'held' | 'duplicateOf'> &
  Partial<Pick<PageRecord, 'title' | 'redirectsTo'>>;

/** A page, a folder, or both: `/docs/` may have a record and pages under it. */
export interface TreeNode {
  name: string;
  parent: TreeNode | undefined;
  page: TreePage | undefined;
  children: Map<string, TreeNode> | undefined;
  /** The children in order; behind `children` until the folder is shown. */
  sorted: TreeNode[] | undefined;
  sortKey: string | undefined;
  /** The pages at and under the node that passed the last filter. */
  matches: number;
}

export interface TreeRow {
  node: TreeNode;
  level: number;
  /** Undefined unless the node has matching pages under it. */
  open: boolean | undefined;
  /** Its place among the siblings that are shown, from 1, and their number. */
  position: number;
  siblings: number;
}

/** A URL of thousands of segments must not overflow the stack. */
const MAX_LEVELS = 32;
/** A tree of no more pages than this starts with every folder open. */
const SMALL_TREE = 40;
const MAX_HOPS = 10;

/** The names from the root to a URL. Each keeps its slash, so that together they are the URL. */
function namesOf(url: string): string[] {
  const names: string[] = [];
  const end = url.includes('?') ? url.indexOf('?') : url.length;
  let start = 0;
  let slash = /^https?:\/\//.test(url) ? url.indexOf('/', url.indexOf('//') + 2) : -1;
  for (; slash >= 0 && slash < end && names.length < MAX_LEVELS; slash = url.indexOf('/', start)) {
    names.push(url.slice(start, slash + 1));
    start = slash + 1;
  }
  if (start < url.length || names.length === 0) names.push(url.slice(start));
  return names;
}

function newNode(name: string, parent?: TreeNode): TreeNode {
  return { name, parent, page: undefined, children: undefined, sorted: undefined, sortKey: undefined, matches: 0 };
}

/** Folders first, then by name with numbers by value. Such keys are far cheaper to compare than a collator's. */
function sortKeyOf(name: string): string {
  return (name.endsWith('/') ? '0' : '1') + name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

function childrenInOrder(node: TreeNode): TreeNode[] {
  if (node.sorted && node.sorted.length === node.children!.size) return node.sorted;
  const known = node.sorted ?? [];
  const added = [...node.children!.values()].slice(known.length);
  for (const child of added) child.sortKey = sortKeyOf(child.name);
  return (node.sorted = known
    .concat(added)
    .sort((a, b) => (a.sortKey! < b.sortKey! ? -1 : +(a.sortKey! > b.sortKey!))));
}

/** A crawl's pages by host and path. */
export class SiteTree {
  size = 0;
  duplicates = 0;
  private readonly root: TreeNode = { ...newNode(''), children: new Map() };

  /** A later record of a URL replaces the earlier one. A brief one has no title, so that stays. */
  add({ url, outcome, status, change, held, duplicateOf, title, redirectsTo }: TreePage): void {
    let node = this.root;
    for (const name of namesOf(url)) {
      const children = (node.children ??= new Map<string, TreeNode>());
      if (!children.has(name)) children.set(name, newNode(name, node));
      node = children.get(name)!;
    }
    if (!node.page) this.size++;
    if (node.page?.duplicateOf) this.duplicates--;
    if (duplicateOf) this.duplicates++;
    node.page = {
      url,
      outcome,
      status,
      change,
      held,
      duplicateOf,
      redirectsTo: redirectsTo ?? null,
      title: title ?? node.page?.title ?? null,
    };
  }

  /** The node of a URL that has a record. */
  find(url: string): TreeNode | undefined {
    const node = namesOf(url).reduce<TreeNode | undefined>((at, name) => at?.children?.get(name), this.root);
    return node?.page && node;
  }

  /** The URL of the page that a link to `url` ends at, if the crawl has one for it. */
  resolve(url: string): string | undefined {
    let page = this.find(url)?.page;
    for (let hop = 0; page?.redirectsTo && hop < MAX_HOPS; hop++) page = this.find(page.redirectsTo)?.page ?? page;
    return page?.url;
  }

  /** Marks the pages that `rows` shows, and returns their number. */
  filter(keep: (page: TreePage) => boolean): number {
    const visit = (node: TreeNode): number => {
      let matches = node.page && keep(node.page) ? 1 : 0;
      if (node.children) for (const child of node.children.values()) matches += visit(child);
      return (node.matches = matches);
    };
    return visit(this.root);
  }

  /** What is on show. A folder is open if the user chose so, or else if all are, or if it has no sibling. */
  rows(chosen: ReadonlyMap<TreeNode, boolean>, allOpen: boolean): TreeRow[] {
    const rows: TreeRow[] = [];
    const byDefault = allOpen || this.root.matches <= SMALL_TREE;
    const visit = (parent: TreeNode, level: number): void => {
      const shown = childrenInOrder(parent).filter(({ matches }) => matches > 0);
      shown.forEach((node, index) => {
        const open = hasMatchUnder(node) ? (chosen.get(node) ?? (byDefault || shown.length === 1)) : undefined;
        rows.push({ node, level, open, position: index + 1, siblings: shown.length });
        if (open) visit(node, level + 1);
      });
    };
    visit(this.root, 1);
    return rows;
  }
}

function hasMatchUnder({ children }: TreeNode): boolean {
  if (children) for (const child of children.values()) if (child.matches > 0) return true;
  return false;
}
