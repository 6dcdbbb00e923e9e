import { Archive, frameOf, pageIn, readPage } from '@gleaner/engine';
import { readSettings } from '@gleaner/schema';
import { type BlobStore, openStore } from '@gleaner/storage';
import { temporaryFolder } from '@gleaner/testing';
import { serveFromMemory } from '../manuals.ts';
import { crawlToEnd, readAll } from '../wide/interfaces.ts';
import { Rig } from '../wide/rig.ts';
import { ADDRESS } from '../wide/sites.ts';

export interface Sizes {
  pages: number;
  /** What each step adds to the store, as a share of the Markdown's bytes. */
  first: number;
  unchanged: number;
  /** The whole store, likewise, once the first crawl has been deleted. */
  alone: number;
  /** Once both have been deleted. */
  bytesLeft: number;
  /** The CPU time to compress each page and read it back, less that of its JSON, as a share of the first crawl's. */
  cpu: number;
}

/** Crawls a manual twice through the API, and deletes the crawls. Throws if the second loses a page by that. */
export async function measureSizes(manual: string): Promise<Sizes> {
  const env = { GLEANER_DATA_DIR: temporaryFolder() };
  const rig = new Rig(env);
  const [site] = await Promise.all([serveFromMemory(manual, ADDRESS), rig.startServer()]);
  const store = await openStore(readSettings(env));
  const empty = await bytesIn(store);
  const crawl = async (baseline: string | null): Promise<string> => {
    const id = await crawlToEnd(rig, { urls: [`${site.url}/index.html`], baseline });
    await rig.archived(id);
    return id;
  };
  const textsOf = async (id: string): Promise<string[]> =>
    (await readAll(rig, id)).flatMap(({ markdown }) => markdown ?? []).sort();

  const [[first, texts], cost] = await rig.measure(() =>
    crawl(null).then(async (id) => [id, await textsOf(id)] as const),
  );
  const markdown = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  const share = async (): Promise<number> => ((await bytesIn(store)) - empty) / markdown;
  const afterFirst = await share();
  const cpu = (await compressionMs(store, first)) / cost.cpuMs;
  const second = await crawl(first);
  const unchanged = (await share()) - afterFirst;

  await rig.client.delete(first);
  const alone = await share();
  if ((await textsOf(second)).join() !== texts.join()) throw new Error('The recrawl lost text with its baseline');
  await rig.client.delete(second);
  return { pages: texts.length, first: afterFirst, unchanged, alone, bytesLeft: (await bytesIn(store)) - empty, cpu };
}

async function bytesIn(store: BlobStore): Promise<number> {
  let bytes = 0;
  for await (const { size } of store.list('')) bytes += size;
  return bytes;
}

async function compressionMs(store: BlobStore, id: string): Promise<number> {
  const archive = new Archive(store);
  let ms = 0;
  for await (const versions of archive.versions((await archive.summary(id))!)) {
    const pages = await Promise.all(versions.map(async ([, { blob }]) => (await readPage(store, id, blob))!));
    const began = cpuMs();
    for (const page of pages) pageIn((await frameOf(page)).bytes, page.pointer);
    const between = cpuMs();
    for (const { record, trail } of pages) JSON.parse(Buffer.from(JSON.stringify([record, trail])).toString());
    ms += between - began - (cpuMs() - between);
  }
  return ms;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
