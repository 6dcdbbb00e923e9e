import {
  type Crawl,
  type CrawlRequestInput,
  type CrawlService,
  hasEnded,
  invalidField,
  nullOn,
  type Submitted,
} from '@gleaner/schema';
import { readBatches } from './following.ts';

/** What belongs to one crawl, and does not pass to a crawl that reads it again. */
const OWN = new Set(['name', 'tags', 'keepResponses', 'baseline', 'diff', 'acceptChanges', 'deadlineMs']);

/** Checks a request's `from`. Without `urls`, the request takes those of that crawl, and each option that it leaves out. */
export async function completeRequest(service: CrawlService, request: Submitted): Promise<CrawlRequestInput> {
  // Whatever else is wrong with a request is the schema's to say.
  if (typeof request?.from !== 'string') return request as CrawlRequestInput;
  const earlier = await keeperOf(service, request.from);
  if (request.urls !== undefined) return request;
  const inherited = Object.entries(earlier.options).filter(([name]) => !OWN.has(name));
  const given = Object.entries(request).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries([...inherited, ...given]), urls: await startUrlsOf(service, earlier) };
}

async function keeperOf(service: CrawlService, id: string): Promise<Crawl> {
  const crawl = await service.get(id).catch(nullOn('not_found'));
  const refusal = (found: string): Error =>
    invalidField('from', `must be the id of an ended crawl that kept its responses; ${found}`);
  if (!crawl) throw refusal('there is none with this id');
  if (!crawl.options.keepResponses) throw refusal('this one ran without keepResponses (--keep-responses)');
  if (!hasEnded(crawl.status)) throw refusal(`this one is ${crawl.status}`);
  return crawl;
}

async function startUrlsOf(service: CrawlService, { id, urls, urlCount }: Crawl): Promise<string[]> {
  if (urls.length === urlCount) return urls;
  const all: string[] = [];
  for await (const pages of readBatches(service, id, { brief: true }))
    all.push(...pages.filter(({ depth, parent }) => depth === 0 && parent === null).map(({ url }) => url));
  return all;
}
