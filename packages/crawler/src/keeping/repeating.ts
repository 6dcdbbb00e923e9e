import { isDeepStrictEqual } from 'node:util';
import { crawlFolder, type Engine } from '@gleaner/engine';
import { KeptResponses } from '@gleaner/responses';
import { type Crawl, nullOn, VERSION } from '@gleaner/schema';

/** These have no say in which pages a crawl reaches. */
const IDLE_OPTIONS = new Set(['from', 'keepResponses', 'name', 'tags', 'speed', 'maxConcurrency', 'deadlineMs']);

/** Whether a crawl is sure to reach every page of the one that it reads, and by the same links. */
export async function repeats(engine: Engine, id: string, earlier: Crawl): Promise<boolean> {
  // A recrawl also takes pages that nothing leads to, and a crawl shows only the first of many URLs.
  if (earlier.status !== 'completed' || earlier.options.baseline || earlier.urls.length < earlier.urlCount)
    return false;
  const own = await engine.crawls.get(id).catch(nullOn('not_found'));
  if (!own || !isDeepStrictEqual(steeringOf(own), steeringOf(earlier))) return false;

  // Another version may have other link rules.
  const responses = new KeptResponses(engine.store, crawlFolder(earlier.id));
  for await (const key of responses.keys()) {
    const opened = await responses.open(key);
    opened?.close();
    return opened?.kept.version === VERSION;
  }
  return false;
}

function steeringOf({ urls, urlCount, options }: Crawl): unknown {
  return [urls, urlCount, Object.fromEntries(Object.entries(options).filter(([name]) => !IDLE_OPTIONS.has(name)))];
}
