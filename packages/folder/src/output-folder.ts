import { existsSync, mkdirSync, readdirSync, realpathSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { count } from '@gleaner/results/wording';
import {
  type ChangeItem,
  type CrawlOptions,
  GleanerError,
  isFolded,
  messageOf,
  type PageRecord,
} from '@gleaner/schema';
import type { Layout } from './names.ts';
import { PageFiles } from './page-files.ts';
import { RecordsFile } from './records-file.ts';
import { ensureFolder, Tree } from './tree.ts';

type Folding = Pick<CrawlOptions, 'everything'>;

const STATE = '.gleaner';

/** A folder that a crawl writes its pages to. Other crawls' files, and the user's, may lie in it too. */
export class OutputFolder {
  /** Without links. */
  readonly root: string;
  /** The crawl's own folder, for what its next run needs. */
  readonly state: string;
  /** The URLs that have come twice, as one does when a retry replaces its record or a better URL displaces it. */
  private readonly repeated = new Set<string>();
  private readonly isNew: boolean;
  private readonly files: PageFiles;
  private readonly seen = new Set<string>();
  /** The URLs that the crawl took but does not want. */
  private readonly unwanted = new Set<string>();
  private records: RecordsFile | undefined;

  /** Throws unless the folder can be written to, and changes nothing of an earlier run. */
  constructor(
    readonly path: string,
    private readonly layout: Layout,
  ) {
    this.isNew = this.guarded(() => mkdirSync(path, { recursive: true })) !== undefined;
    this.root = realpathSync(path);
    this.state = join(this.root, STATE, layout.key);
    this.files = this.guarded(() => {
      for (const folder of [join(this.root, STATE), this.state]) {
        if (!ensureFolder(folder)) throw new Error(`${folder} is not a folder`);
      }
      const scratch = join(this.state, `unfinished-${process.pid}`);
      rmSync(scratch, { force: true, recursive: true });
      writeFileSync(scratch, 'test', { flag: 'wx' });
      rmSync(scratch);
      return new PageFiles(new Tree(this.root, scratch), layout);
    });
  }

  write(pages: PageRecord[], options?: Folding): void {
    this.guarded(() => {
      this.records ??= new RecordsFile(this.root, this.layout.key, join(this.state, 'records'));
      let lines = '';
      for (const page of pages) {
        if (this.seen.has(page.url)) {
          this.repeated.add(page.url);
          continue;
        }
        this.seen.add(page.url);
        this.file(page, options);
        lines += `${JSON.stringify(page)}\n`;
      }
      this.records.append(lines);
    });
  }

  /** If a URL came twice, puts its last record in the place of its first. `read` gives the ended crawl's records. */
  async settle(read: () => AsyncIterable<PageRecord[]>, options: Folding): Promise<void> {
    if (this.repeated.size === 0) return;
    const records = this.guarded(() => {
      this.records?.close();
      return new RecordsFile(this.root, this.layout.key, join(this.state, 'records'));
    });
    this.records = records;
    for await (const pages of read()) {
      this.guarded(() => {
        for (const page of pages) if (this.repeated.has(page.url)) this.file(page, options);
        records.append(pages.map((page) => `${JSON.stringify(page)}\n`).join(''));
      });
    }
  }

  /** Deletes the files of the pages that this run did not take. One that it took and failed to read keeps its file. */
  prune(): void {
    this.guarded(() => this.files.prune(new Set([...this.seen].filter((url) => !this.unwanted.has(url)))));
  }

  /** Returns what the summary says of the folder. */
  finish(): string[] {
    this.write([]);
    this.guarded(() => {
      this.records!.close();
      this.files.finish();
      const leftovers = readdirSync(this.state).filter((name) => name.startsWith('unfinished-'));
      for (const name of leftovers) rmSync(join(this.state, name), { force: true, recursive: true });
    });
    const { written, untouched, deleted, edited } = this.files.counts;
    const rest = [untouched && `left ${count(untouched)} as they were`, deleted && `deleted ${count(deleted)}`];
    const { name } = this.records!;
    return [
      `${[`Wrote ${count(written, 'file')} to ${this.path}`, ...rest.filter(Boolean)].join(', ')}.`,
      ...(edited ? [`Kept ${count(edited, 'file')} that someone had edited; any new version lies beside it.`] : []),
      ...(name === 'pages.jsonl' ? [] : [`The records are in ${name}, since pages.jsonl was not this crawl's.`]),
    ];
  }

  /** Replaces changes.jsonl with the feed of this run. Without a feed, it takes that of an earlier run away. */
  async writeFeed(feed: AsyncIterable<ChangeItem[]> | null): Promise<void> {
    const note = join(this.state, 'changes');
    if (!feed && !existsSync(note)) return;
    const file = this.guarded(() => new RecordsFile(this.root, this.layout.key, note, 'changes'));
    try {
      for await (const items of feed ?? [])
        this.guarded(() => file.append(items.map((item) => `${JSON.stringify(item)}\n`).join('')));
    } finally {
      file.close();
    }
    if (!feed) for (const path of [join(this.root, file.name), note]) this.guarded(() => rmSync(path));
  }

  /** Takes away the folders that were made for a crawl that never began. */
  abandon(): void {
    try {
      for (const folder of [this.state, join(this.root, STATE)]) rmdirSync(folder);
      if (this.isNew) rmdirSync(this.root);
    } catch {
      // It holds something.
    }
  }

  private file(page: PageRecord, options: Folding | undefined): void {
    if (page.outcome === 'other_language' || page.outcome === 'auxiliary') this.unwanted.add(page.url);
    if (page.held) return;
    if (isFolded(page, options) || page.change === 'removed') this.files.remove(page.url);
    else if (page.outcome === 'ok' && page.markdown !== null) this.files.write(page);
  }

  private guarded<Result>(operation: () => Result): Result {
    try {
      return operation();
    } catch (error) {
      throw new GleanerError('unavailable', `Cannot write to ${this.path}: ${messageOf(error)}`);
    }
  }
}
