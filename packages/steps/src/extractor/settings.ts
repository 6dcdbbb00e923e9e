import {
  concurrencySchema,
  crawlRequestSchema,
  integer,
  rateSchema,
  retrySchema,
  SPEED_PRESETS,
} from '@gleaner/schema';
import { MAX_URL_LENGTH } from '@gleaner/urls';
import * as z from 'zod';
import { stepLoginSchema } from '../logins.ts';
import { withDependencies } from './dependencies.ts';

const template = z.string().trim().max(MAX_URL_LENGTH);
const off = z.boolean().default(false);
const retry = retrySchema.shape;

/** One of these names, or the label that a workflow editor shows for it, such as `Document Plugin`. */
function choice<const Name extends string>(names: [Name, ...Name[]], fallback: NoInfer<Name>): z.ZodType<Name> {
  const nameOf = (label: unknown): unknown =>
    typeof label === 'string'
      ? label
          .trim()
          .toLowerCase()
          .replace(/ protocol$/, '')
          .replace(' ', '_')
      : label;
  return z.preprocess(nameOf, z.enum(names)).prefault(fallback);
}

const retryConfigSchema = z.strictObject({
  retryType: choice(['fixed', 'exponential'], 'exponential').meta({
    title: 'Retry Type',
    description: 'Whether the delay stays or grows',
  }),
  maxAttempts: retry.maxAttempts
    .unwrap()
    .default(2)
    .meta({ title: 'Max Attempts', description: 'Tries in all, the first included' }),
  backoffPeriod: retry.delayMs.meta({ title: 'Backoff Period', description: 'Milliseconds before the second try' }),
  maxBackoffPeriod: retry.maxDelayMs.meta({
    title: 'Max Backoff Period',
    description: 'The longest exponential delay, in milliseconds',
  }),
  backoffMultiplier: retry.multiplier.meta({
    title: 'Backoff Multiplier',
    description: 'The growth of an exponential delay',
  }),
});

const shape = {
  urlMode: choice(['static', 'dynamic'], 'static').meta({
    title: 'URL Mode',
    description: 'A fixed list, or a link from the workflow data',
  }),
  urls: z
    .array(template)
    .max(20, 'must hold at most 20 URLs')
    .default([])
    .meta({ title: 'URLs', description: 'http or https URLs, which may hold `${…}` placeholders' }),
  dynamicLink: template.default('').meta({
    title: 'Dynamic Link',
    description: 'A key of the workflow data, or text with `${…}` placeholders, that gives a URL or a list of URLs',
  }),
  followLinks: off.meta({ title: 'Follow Links', description: "Follow links within each start URL's host" }),
  depth: integer(0, 10)
    .default(0)
    .meta({ title: 'Depth of Crawling', description: 'Levels of links from a start page, which is 0' }),
  urlsContaining: z
    .array(z.string().min(1).max(500))
    .max(100)
    .default([])
    .meta({ title: 'Crawl URLs Containing', description: 'Follow only links that contain one of these' }),
  processLinkedPdfs: off.meta({ title: 'Process Linked PDFs', description: 'Read the PDFs that any page links' }),
  processLinkedDocuments: off.meta({
    title: 'Process Linked Documents',
    description: 'Read the PDF, office and EPUB files that any page links',
  }),
  downloadAttachedFiles: off.meta({
    title: 'Download Attached Files',
    description: 'Store the PDF, office and EPUB files that any page links',
  }),
  documentDestination: choice(['document_plugin', 's3'], 'document_plugin').meta({
    title: 'Document Destination',
    description: "Gleaner's document store, wherever that is kept, or S3",
  }),
  folderName: z.string().trim().max(200).default('').meta({
    title: 'Folder Name',
    description: "The files' folder, which may hold `${…}` placeholders. On S3 it is the crawl's id if left out",
  }),
  scrapeSpeed: choice(['slow', 'moderate', 'fast', 'custom'], 'moderate').meta({
    title: 'Scrape Speed',
    description: 'For each host: 0.5, 2 or 10 requests a second, or your own',
  }),
  rateLimit: rateSchema
    .default(SPEED_PRESETS.moderate.rate)
    .meta({ title: 'Rate Limit', description: 'Requests a second to one host' }),
  concurrency: concurrencySchema
    .default(SPEED_PRESETS.moderate.concurrency)
    .meta({ title: 'Concurrency', description: 'Requests open at once to one host' }),
  responseKey: z
    .string()
    .trim()
    .max(200)
    .regex(/^[^.]+(?:\.[^.]+)*$/, 'must be a key such as extractedContent, or a dotted path such as results.web')
    .meta({ title: 'Response Key', description: 'Where the result goes in the workflow data' }),
  timeout: crawlRequestSchema.shape.deadlineMs.meta({
    title: 'Timeout',
    description: 'Milliseconds for the whole step, past which it fails',
  }),
  retryConfig: retryConfigSchema
    .nullable()
    .prefault(null)
    .meta({ title: 'Retry Config', description: 'Without it, each page is tried once' }),
  login: stepLoginSchema,
};

const following = { availableWhen: { followLinks: true } };
const downloading = { availableWhen: { downloadAttachedFiles: true } };
const custom = { availableWhen: { scrapeSpeed: 'custom' } };

export const settingsSchema = withDependencies(shape, {
  urls: { availableWhen: { urlMode: 'static' }, requiredWhen: { urlMode: 'static' } },
  dynamicLink: { availableWhen: { urlMode: 'dynamic' }, requiredWhen: { urlMode: 'dynamic' } },
  depth: following,
  urlsContaining: following,
  processLinkedPdfs: following,
  processLinkedDocuments: following,
  documentDestination: downloading,
  folderName: { ...downloading, requiredWhen: { downloadAttachedFiles: true, documentDestination: 'document_plugin' } },
  rateLimit: custom,
  concurrency: custom,
});
export type Settings = z.output<typeof settingsSchema>;
