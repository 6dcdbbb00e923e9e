import { readBatches, resolvePages } from '@gleaner/results';
import { type Crawl, type CrawlService, pageRecordSchema, type ResolvedPage, storedFileSchema } from '@gleaner/schema';
import * as z from 'zod';
import { hardClock, readRequest, type Step } from '../step.ts';
import { crawlRequestOf } from './crawl-request.ts';
import { hideLoginParts } from './login-parts.ts';
import { settingsSchema } from './settings.ts';
import { storeAt } from './workflow-data.ts';

const requestSchema = z.strictObject({
  data: z
    .record(z.string(), z.unknown())
    .default({})
    .meta({ title: 'Workflow Data', description: 'What placeholders read. It comes back with the result added' }),
  settings: settingsSchema.meta({ ...settingsSchema.meta(), title: 'Settings', description: 'What to read, and how' }),
});

const fileSchema = storedFileSchema.extend({ sourceUrl: z.string().describe('Where the file came from') });

const resultSchema = z.object({
  crawlId: z.string(),
  pages: z
    .array(pageRecordSchema.extend({ finalUrl: z.string().describe("Where a start URL's redirects ended") }))
    .describe('One for each start URL, in order, and then the others as they were read'),
  files: z.array(fileSchema),
});

async function* pagesOf(service: CrawlService, crawl: Crawl, urls: string[]): AsyncGenerator<ResolvedPage> {
  const given = new Set<string>();
  for await (const page of resolvePages(service, crawl, urls)) {
    given.add(page.url).add(page.finalUrl);
    yield page;
  }
  if (given.size === crawl.counts.total) return;
  for await (const batch of readBatches(service, crawl.id))
    yield* batch.filter(({ url }) => !given.has(url)).map((page) => ({ ...page, finalUrl: page.url }));
}

/** `files` is filled while `pages` is written, which comes first. */
function resultOf(service: CrawlService, crawl: Crawl, urls: string[]): object {
  const files = new Map<string, z.output<typeof fileSchema>>();
  async function* pages(): AsyncGenerator<ResolvedPage> {
    for await (const page of pagesOf(service, crawl, urls)) {
      const { file, finalUrl } = page;
      if (file && !files.has(file.location)) files.set(file.location, { ...file, sourceUrl: finalUrl });
      yield page;
    }
  }
  async function* listFiles(): AsyncGenerator<object> {
    yield* files.values();
  }
  return { crawlId: crawl.id, pages: pages(), files: listFiles() };
}

export const webPageExtractor: Step = {
  name: 'web_page_extractor',
  title: 'Web Page Extractor',
  description: 'Reads pages, the pages and documents that they link, and stores their attached files',
  request: requestSchema,
  reply: z.object({
    data: z
      .record(z.string(), z.union([resultSchema, z.unknown()]))
      .describe('The workflow data, with the result under `responseKey`'),
  }),
  idField: 'crawlId',
  plan(json, setup) {
    const { data, settings } = readRequest(requestSchema, json, 'data');
    const { responseKey, timeout } = settings;
    const request = crawlRequestOf(settings, data, setup);
    const withResult = (result: unknown): object => ({ data: storeAt(data, responseKey.split('.'), result) });
    // A key that cannot be written is refused before anything is fetched.
    withResult(null);
    return {
      crawl: request,
      hideLoginParts,
      clock: timeout === null ? null : hardClock(timeout, `settings.timeout (${timeout} ms)`),
      reply: (service, crawl) => withResult(resultOf(service, crawl!, request.urls)),
    };
  },
};
