import * as z from 'zod';
import { decimal, integer } from './validate.ts';

const DAY_MS = 86_400_000;

export const retrySchema = z.strictObject({
  type: z.enum(['fixed', 'exponential']).default('exponential').describe('How the delay grows'),
  maxAttempts: integer(1, 100).default(3).describe('Tries in all, the first included'),
  delayMs: integer(0, DAY_MS).default(1000).describe('The delay before the second try'),
  maxDelayMs: integer(0, DAY_MS).default(120_000).describe('The longest exponential delay'),
  multiplier: decimal(1, 100).default(2).describe('The growth of an exponential delay'),
});
export type RetryPolicy = z.output<typeof retrySchema>;

export const folderSchema = z.string().trim().min(1).max(200);

export const filesSchema = z.strictObject({
  destination: z
    .enum(['documents', 's3'])
    .default('documents')
    .describe('`documents` is the document store, on disk or S3; `s3` is the same, but refused unless S3 is set up'),
  folder: folderSchema.optional().describe("The folder; the crawl's id if left out"),
});

const token = z.string().regex(/^[!#$%&'*+.^_`|~\w-]{1,256}$/, 'must be a header token, without spaces or colons');

/** Headers that describe the connection or the body's framing belong to the HTTP client. */
const RESERVED_HEADER =
  /^(host|connection|content-length|transfer-encoding|accept-encoding|upgrade|te|expect|proxy-.*)$/i;

export const headersSchema = z
  .record(
    token,
    z.string().regex(/^[\t\x20-\x7e\xa0-\xff]{0,8192}$/, 'must be one line of at most 8192 Latin-1 characters'),
  )
  .superRefine((headers, context) => {
    for (const name of Object.keys(headers).filter((key) => RESERVED_HEADER.test(key))) {
      context.addIssue({ code: 'custom', path: [name], message: 'is set by Gleaner and cannot be given' });
    }
  });

export const cookiesSchema = z.record(
  token,
  z.string().regex(/^[\x20-\x3a\x3c-\x7e]{0,4096}$/, 'must be at most 4096 ASCII characters, without a semicolon'),
);

export const httpUrlSchema = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).max(2048);

export const webhookSchema = z.strictObject({
  url: httpUrlSchema.describe('Where events are posted'),
  secret: z
    .string()
    .regex(/^whsec_[A-Za-z\d+/]{16,200}={0,2}$/, 'must be "whsec_" followed by at least 16 characters of base64')
    .optional()
    .describe('The Standard Webhooks signing key; `GLEANER_WEBHOOK_SECRET` if left out'),
  events: z
    .array(z.enum(['started', 'page', 'change', 'completed', 'failed']))
    .default(['page', 'change', 'completed'])
    .describe('The events to send; `failed` takes the place of `completed` for a crawl that fails'),
  headers: headersSchema.default({}).describe('Sent with every event'),
  metadata: z.record(z.string(), z.unknown()).default({}).describe('Echoed in every event'),
  format: z
    .enum(['gleaner', 'firecrawl-crawl', 'firecrawl-batch'])
    .default('gleaner')
    .describe('The shape and signature of the events'),
});
export type Webhook = z.output<typeof webhookSchema>;

const selectorList = z.array(z.string().min(1).max(1000)).max(100).default([]);

export const selectorsSchema = z.strictObject({
  keep: selectorList.describe('CSS selectors: only what they match is kept'),
  drop: selectorList.describe('CSS selectors: what they match is dropped'),
});

const patternList = z.array(z.string().min(1).max(1000)).max(100).default([]);

export const patternsSchema = z.strictObject({
  include: patternList.describe('Regular expressions (RE2 syntax); a link must match one'),
  exclude: patternList.describe('Regular expressions (RE2 syntax); a link must match none'),
  on: z.enum(['path', 'url']).default('path').describe('What the expressions are matched against'),
});
