import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CrawlRequestInput, PageRecord } from '@gleaner/schema';
import { temporaryFolder } from '@gleaner/testing';
import type { Trial } from './feature.ts';
import { crawlToEnd, LIFTED, LIFTED_FLAGS, LIMIT, okUrls, readAll, recordsIn, runExtractor } from './interfaces.ts';
import type { Rig } from './rig.ts';

// A whole crawl, with its results read back. /v2 and MCP keep to 10 requests a second to a host, so on one host they
// would time nothing but that.

interface Crawling {
  /** Options that a request and the extractor's settings name alike, and the command's flags for the same. */
  request?: Pick<CrawlRequestInput, 'login'>;
  flags?: string[];
  read?: (pages: PageRecord[]) => string[];
}

export async function crawlInto(rig: Rig, url: string, out: string, flags: string[] = []): Promise<PageRecord[]> {
  await rig.command(['crawl', url, '--out', out, '--limit', `${LIMIT}`, ...LIFTED_FLAGS, ...flags]);
  return recordsIn(readFileSync(join(out, 'pages.jsonl'), 'utf8'));
}

export function crawlers(url: string, { request, flags, read = okUrls }: Crawling = {}): Trial[] {
  const whole = { urls: [url], speed: LIFTED, limit: LIMIT, ...request };
  const settings = { followLinks: true, depth: 10, ...request };
  return [
    { via: 'command', run: async (rig) => read(await crawlInto(rig, url, temporaryFolder(), flags)) },
    { via: 'API', run: async (rig) => read(await readAll(rig, await crawlToEnd(rig, whole))) },
    { via: 'steps', run: async (rig) => read(await runExtractor(rig, [url], settings)) },
    { via: 'library', run: async (rig) => read((await rig.library.crawl(whole)).pages) },
  ];
}
