import { extract, type Extraction } from '@gleaner/extraction';
import { decode, parseHtml } from '@gleaner/extraction/training';
import { parseCrawlRequest } from '@gleaner/schema';

export type Document = ReturnType<typeof parseHtml>;

const DEFAULTS = parseCrawlRequest({ urls: ['https://site.test/'] });

/** All that a crawl does with a page's bytes: decoding, links, metadata, Markdown, the verdict and doubt about rendering. */
export function extractPage(bytes: Uint8Array, url: string): Promise<Extraction> {
  return extract({ bytes, url, contentType: 'text/html', embedded: {}, seeksDoubt: true }, DEFAULTS);
}

export function decodePage(bytes: Uint8Array): string {
  return decode({ bytes, contentType: null }, 'html');
}

export function parsePage(bytes: Uint8Array): Document {
  return parseHtml(decodePage(bytes));
}

/** The CPU time of all the process's threads, the garbage collector's and the compiler's included. */
export async function cpuMsOf(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Reports a missed target, and makes the command fail. */
export function expectAtLeast(what: string, value: number, target: number): void {
  if (value >= target) return;
  console.error(`${what} is ${value.toFixed(4)}, below the target of ${target}`);
  process.exitCode = 1;
}
