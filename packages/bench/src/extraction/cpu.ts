import { loadPeer } from '../peers.ts';
import { loadCorpus, readBytes } from './corpus.ts';
import { cpuMsOf, decodePage, expectAtLeast, extractPage } from './pages.ts';

interface Page {
  bytes: Uint8Array;
  url: string;
}

type Converter = (page: Page) => unknown;

/** Every eighth page is enough, and keeps the run under a minute. */
const STRIDE = 8;
const TARGET_RATIO = 7;

/** Both sides go from bytes to Markdown, in one process. Gleaner's figure includes links, metadata and the verdict. */
export async function compareCpu(directory: string): Promise<void> {
  const sample = loadCorpus(directory).filter((_, index) => index % STRIDE === 0);
  const pages = sample.map((page) => ({ bytes: readBytes(page), url: page.url }));
  const meanSize = pages.reduce((sum, { bytes }) => sum + bytes.length, 0) / pages.length;
  console.log(`${pages.length} pages, mean ${Math.round(meanSize / 1000)} kB\n`);
  console.log('| CPU ms a page | First pass | Warm |\n|---|--:|--:|');
  const ours = await measure('Gleaner', pages, ({ bytes, url }) => extractPage(bytes, url));
  const theirs = await measure('Readability + linkedom + turndown', pages, loadReadability());
  console.log(`\nWarm, the peer takes ${(theirs / ours).toFixed(1)} times as much.`);
  expectAtLeast('The ratio', theirs / ours, TARGET_RATIO);
}

async function measure(name: string, pages: Page[], convert: Converter): Promise<number> {
  const pass = async (): Promise<number> => {
    const total = await cpuMsOf(async () => {
      for (const page of pages) await convert(page);
    });
    return total / pages.length;
  };
  const [first, warm] = [await pass(), await pass()];
  console.log(`| ${name} | ${first.toFixed(1)} | ${warm.toFixed(1)} |`);
  return warm;
}

function loadReadability(): Converter {
  type Reader = new (document: unknown) => { parse(): { content: string } | null };
  const { parseHTML } = loadPeer<{ parseHTML: (html: string) => { document: unknown } }>('linkedom');
  const { Readability } = loadPeer<{ Readability: Reader }>('@mozilla/readability');
  const turndown = new (loadPeer<new () => { turndown(html: string): string }>('turndown'))();
  return ({ bytes }) => {
    try {
      return turndown.turndown(new Readability(parseHTML(decodePage(bytes)).document).parse()?.content ?? '');
    } catch {
      // A page that the peer cannot read costs it only the time spent so far.
      return '';
    }
  };
}
