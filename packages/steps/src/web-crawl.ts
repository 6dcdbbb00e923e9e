import { resolvePages } from '@gleaner/results';
import {
  type Crawl,
  type CrawlRequestInput,
  type CrawlService,
  decimal,
  fieldsSchema,
  GleanerError,
  integer,
  invalidField,
  MAX_START_URLS,
  SPEED_PRESETS,
} from '@gleaner/schema';
import * as z from 'zod';
import { crawlFieldSchema, webCrawlRecord } from './crawl-record.ts';
import { isRecord } from './exact-json.ts';
import { stepLoginSchema } from './logins.ts';
import { type Clock, hardClock, readRequest, type Step } from './step.ts';

const MIB = 1024 * 1024;
/** Cleanup borrows from the handoff, all but this, in which the reply is written. */
const REPLY_MS = 250;
const fieldName = z.string().min(1).max(1000);

const reliabilitySchema = z.strictObject({
  cleanup_budget_seconds: decimal(1, 30).default(5).meta({
    title: 'Cleanup Budget Seconds',
    description: 'How long fetches under way may still take once fetching stops; it is taken from the handoff',
  }),
  handoff_seconds: decimal(1, 15)
    .default(3)
    .meta({ title: 'Handoff Seconds', description: 'Fetching stops this long before the step times out' }),
});

const settingsSchema = z.strictObject({
  url_field: fieldName.default('url').meta({ title: 'Url Field', description: 'The field that holds the URL' }),
  output_field: fieldName
    .default('crawl')
    .meta({ title: 'Output Field', description: 'The field to add; numbered, if a record already has it' }),
  concurrency: integer(1, 32).default(4).meta({ title: 'Concurrency', description: 'Fetches at once, over all hosts' }),
  per_host_concurrency: integer(1, 8)
    .default(2)
    .meta({ title: 'Per Host Concurrency', description: 'Fetches at once from one host' }),
  max_chars: integer(1, 500_000)
    .default(50_000)
    .meta({ title: 'Max Chars', description: 'Cuts the Markdown at this length, and adds a marker' }),
  max_source_bytes: integer(1024, 4 * MIB)
    .default(2 * MIB)
    .meta({ title: 'Max Source Bytes', description: 'A larger page or document is left as `too_large`' }),
  timeout_seconds: decimal(1, 300)
    .default(15)
    .meta({ title: 'Timeout Seconds', description: 'One record in all, redirects and retries included' }),
  extras: z
    .array(z.enum(['product', 'declared', 'meta']))
    .default([])
    .meta({ title: 'Extras', description: "Adds the page's product, its declared data or its meta tags" }),
  fields: fieldsSchema
    .nullable()
    .default(null)
    .meta({ title: 'Fields', description: 'CSS selectors by name, whose values are added as `fields`' }),
  login: stepLoginSchema,
  reliability: reliabilitySchema.nullable().default(null).meta({
    title: 'Reliability',
    description: 'Answer in time, with unfinished records as `deadline`, where the step would otherwise fail',
  }),
});

const requestSchema = z.strictObject({
  settings: settingsSchema.prefault({}).meta({ title: 'Settings', description: 'How to fetch' }),
  step_timeout_seconds: decimal(1, 2_592_000)
    .default(300)
    .meta({ title: 'Step Timeout Seconds', description: 'The whole step' }),
  records: z
    .array(z.unknown())
    .max(MAX_START_URLS)
    .meta({ title: 'Records', description: 'Objects, each with a URL. They come back in order, with their pages' }),
});
type Request = z.output<typeof requestSchema>;

const toMs = (seconds: number): number => Math.round(seconds * 1000);

function clockOf({ step_timeout_seconds: total, settings: { reliability } }: Request): Clock {
  if (!reliability) return hardClock(toMs(total), `step_timeout_seconds (${total})`);
  const { handoff_seconds: handoff, cleanup_budget_seconds: cleanup } = reliability;
  const stopMs = toMs(total - handoff);
  if (stopMs <= 0) {
    const message = `must be more than settings.reliability.handoff_seconds (${handoff}), or no time is left to fetch`;
    throw invalidField('step_timeout_seconds', message);
  }
  return { stopMs, endMs: stopMs + Math.min(toMs(cleanup), toMs(handoff) - REPLY_MS), failure: null };
}

/** A record's URL. Without one it is the empty text, which the engine answers with `invalid_url`, and the reason. */
function sourceOf(record: unknown, field: string): { url: string; fault?: string } {
  if (!isRecord(record)) return { url: '', fault: 'The record is not an object.' };
  if (!Object.hasOwn(record, field)) return { url: '', fault: `The record has no field "${field}".` };
  const url = record[field];
  return typeof url === 'string' ? { url } : { url: '', fault: `The field "${field}" does not hold text.` };
}

function crawlOf({ settings }: Request, urls: string[], clock: Clock): CrawlRequestInput {
  return {
    urls,
    follow: false,
    depth: 0,
    scope: 'host',
    speed: { rate: SPEED_PRESETS.fast.rate, concurrency: settings.per_host_concurrency },
    maxConcurrency: settings.concurrency,
    maxBytes: { page: settings.max_source_bytes, document: settings.max_source_bytes },
    maxChars: settings.max_chars,
    extras: settings.extras,
    fields: settings.fields,
    login: settings.login,
    timeoutMs: toMs(settings.timeout_seconds),
    pageTimeoutMs: toMs(settings.timeout_seconds),
    deadlineMs: clock.endMs,
  };
}

export const webCrawl: Step = {
  name: 'web_crawl',
  title: 'Web crawl',
  description: "Fetches each record's URL and adds the page's Markdown and outcome to the record",
  request: requestSchema,
  reply: z.object({
    crawl_id: z.string().nullable().describe('Null if there were no records'),
    records: z.array(z.looseObject({ crawl: crawlFieldSchema.optional().describe('Or as `output_field` names it') })),
  }),
  idField: 'crawl_id',
  plan(json) {
    const request = readRequest(requestSchema, json, 'records');
    const { records, settings } = request;
    const sources = records.map((record) => sourceOf(record, settings.url_field));
    const urls = sources.map(({ url }) => url);
    const clock = clockOf(request);

    async function* answers(service: CrawlService, crawl: Crawl): AsyncGenerator<object> {
      let index = 0;
      for await (const page of resolvePages(service, crawl, urls)) {
        const reason = sources[index]!.fault ?? page.reason;
        yield webCrawlRecord(records[index++], { ...page, reason }, settings.output_field);
      }
      if (index < records.length)
        throw new GleanerError('conflict', `Crawl ${crawl.id} has no page for record ${index}`);
    }

    return {
      crawl: urls.length > 0 ? crawlOf(request, urls, clock) : null,
      clock,
      reply: (service, crawl) => ({ crawl_id: crawl?.id ?? null, records: crawl ? answers(service, crawl) : [] }),
    };
  },
};
