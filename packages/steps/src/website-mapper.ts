import { placeInMap, readBatches } from '@gleaner/results';
import {
  type Crawl,
  type CrawlService,
  crawlRequestSchema,
  integer,
  OUTCOME_TABLE,
  OUTCOMES,
  type PageRecord,
  SPEED_PRESETS,
} from '@gleaner/schema';
import { withoutLogin } from '@gleaner/urls';
import * as z from 'zod';
import { stepLoginSchema } from './logins.ts';
import { hardClock, readRequest, type Step } from './step.ts';

const MAX_RATE = 1_000_000;

const requestSchema = z.strictObject({
  urlVar: z.string().min(1).meta({ title: 'Start URL', description: 'The page to begin with' }),
  maxDepth: integer(1, 1001)
    .default(3)
    .meta({ title: 'Max Depth', description: '1 is the start page alone, and 2 adds the pages that it links' }),
  delayMs: integer(0, 1_000_000)
    .default(1000)
    .meta({ title: 'Delay', description: 'Milliseconds from one request to a host to the next' }),
  sameDomain: z
    .boolean()
    .default(true)
    .meta({ title: 'Same Domain', description: "Follow only links to the start page's host, with or without `www.`" }),
  useSitemaps: z
    .boolean()
    .default(false)
    .meta({ title: 'Use Sitemaps', description: "Also take the URLs in the site's sitemaps, at depth 2" }),
  maxPages: crawlRequestSchema.shape.limit.meta({
    title: 'Max Pages',
    description: 'The map stops here, with a warning',
  }),
  timeout: crawlRequestSchema.shape.deadlineMs.meta({
    title: 'Timeout',
    description: 'Milliseconds for the whole step, past which it fails',
  }),
  login: stepLoginSchema,
});

const outSchema = z.object({
  urls: z.array(z.string()).describe('The pages that answered, by depth and then by URL'),
  totalPages: z.int(),
  crawlDepth: z.int().describe('The deepest level among `urls`; 0 if there are none'),
  files: z.array(z.string()).describe('What answered but is no page: images, slides, archives and the like'),
  inaccessible: z.array(z.object({ url: z.string(), outcome: z.enum(OUTCOMES), status: z.int().nullable() })),
  warnings: z.array(z.string()),
});

type Found = Pick<
  PageRecord,
  'url' | 'depth' | 'outcome' | 'status' | 'role' | 'reason' | 'contentType' | 'invalidLinks'
>;

const SLIDES_TYPE = /presentation|powerpoint/;
const SLIDES_NAME = /\.(?:pptx?|ppsx?|odp)$/i;

function placeOf(page: Found): ReturnType<typeof placeInMap> {
  const place = placeInMap(page);
  if (place !== 'page') return place;
  return SLIDES_TYPE.test(page.contentType ?? '') || SLIDES_NAME.test(new URL(page.url).pathname) ? 'file' : place;
}

/** A link in a site's template is reported once, for the first page that has it. */
function invalidLinkWarnings(pages: Found[]): string[] {
  const pageOf = new Map<string, string>();
  for (const { url, invalidLinks = [] } of pages) {
    for (const link of invalidLinks) if (!pageOf.has(link)) pageOf.set(link, url);
  }
  return [...pageOf].map(
    ([link, url]) => `${url}: The link "${withoutLogin(link)}" is not a valid URL, and was skipped.`,
  );
}

function cutWarnings({ leftOut, options }: Crawl): string[] {
  return [
    leftOut.limit > 0 && `The map stops at maxPages (${options.limit}); the site has more.`,
    leftOut.depth > 0 &&
      `The map stops at maxDepth (${options.depth + 1}); links to ${leftOut.depth} more URLs were not followed.`,
    leftOut.trap > 0 && `${leftOut.trap} URLs were left out, as of an endless family.`,
  ].filter((warning) => warning !== false);
}

async function mapOf(service: CrawlService, crawl: Crawl): Promise<z.output<typeof outSchema>> {
  const pages: Found[] = [];
  for await (const batch of readBatches(service, crawl.id)) {
    for (const { url, depth, outcome, status, role, reason, contentType, invalidLinks } of batch)
      pages.push({ url, depth, outcome, status, role, reason, contentType, invalidLinks });
  }
  pages.sort((a, b) => a.depth - b.depth || (a.url < b.url ? -1 : 1));

  const open = pages.filter((page) => placeOf(page) === 'page');
  const files = pages.filter((page) => placeOf(page) === 'file');
  const closed = pages.filter((page) => placeOf(page) === 'unanswered');
  const failures = closed.map(({ url, outcome, reason }) => `${url}: ${reason ?? OUTCOME_TABLE[outcome][1]}`);
  return {
    urls: open.map(({ url }) => url),
    totalPages: open.length,
    crawlDepth: (open.at(-1)?.depth ?? -1) + 1,
    files: files.map(({ url }) => url),
    inaccessible: closed.map(({ url, outcome, status }) => ({ url, outcome, status })),
    warnings: [...failures, ...invalidLinkWarnings(pages), ...cutWarnings(crawl)],
  };
}

export const websiteMapper: Step = {
  name: 'website_mapper',
  title: 'Website Mapper',
  description: "Follows a site's links and lists its pages",
  request: requestSchema,
  reply: z.object({ out: outSchema, _input: z.object({ urlVar: z.string() }) }),
  idField: 'crawlId',
  plan(json) {
    const { urlVar, maxDepth, delayMs, sameDomain, useSitemaps, maxPages, timeout, login } = readRequest(
      requestSchema,
      json,
    );
    return {
      crawl: {
        urls: [urlVar],
        content: 'none',
        extras: ['invalidLinks'],
        depth: maxDepth - 1,
        limit: maxPages,
        scope: sameDomain ? 'host' : 'any',
        sitemaps: useSitemaps,
        speed: { rate: Math.min(1000 / delayMs, MAX_RATE), concurrency: SPEED_PRESETS.moderate.concurrency },
        deadlineMs: timeout,
        login,
      },
      clock: timeout === null ? null : hardClock(timeout, `timeout (${timeout} ms)`),
      reply: async (service, crawl) => ({ out: await mapOf(service, crawl!), _input: { urlVar } }),
    };
  },
};
