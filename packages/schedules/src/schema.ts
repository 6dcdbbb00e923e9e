import { type Batch, type Crawl, crawlRequestSchema, crawlSchema, SECRET_FIELDS } from '@gleaner/schema';
import * as z from 'zod';

const fields = {
  name: z.string().trim().min(1).max(200).nullable().describe('For people'),
  cron: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .overwrite((text) => text.replace(/\s+/g, ' '))
    .describe('Five fields, or six with seconds first, or a word such as `@daily`'),
  timezone: z.string().trim().min(1).max(100).describe('An IANA time zone, in which `cron` is read'),
  request: crawlRequestSchema.describe('The crawl to run. Its `baseline` serves until a run of its own has ended'),
};

export const newScheduleSchema = z.strictObject({
  ...fields,
  name: fields.name.default(null),
  timezone: fields.timezone.default('UTC'),
});
export type NewSchedule = z.input<typeof newScheduleSchema>;

/** A `request` replaces the earlier one whole, secrets included. */
export const scheduleUpdateSchema = z.strictObject(fields).partial();
export type ScheduleUpdate = z.input<typeof scheduleUpdateSchema>;

const runSchema = z.object({
  crawlId: z.string(),
  trigger: z.enum(['cron', 'manual']),
  startedAt: z.string(),
  baseline: z.string().nullable().describe('The crawl that it is compared with'),
});
export type Run = z.output<typeof runSchema>;

const missSchema = z.object({ at: z.string(), reason: z.string() });
export type Miss = z.output<typeof missSchema>;

export const scheduleSchema = z.object({
  id: z.string(),
  name: z.string().nullable(),
  cron: z.string(),
  timezone: z.string(),
  status: z.enum(['active', 'paused']),
  request: z.record(z.string(), z.unknown()).describe('With its defaults, less its secrets'),
  secrets: z.array(z.enum([...SECRET_FIELDS, 'urls'])).describe('The fields of the request that hold secrets'),
  nextRunAt: z.string().nullable().describe('Null while paused'),
  lastRun: runSchema.extend({ crawl: crawlSchema.nullable().describe('Null once it is deleted') }).nullable(),
  runs: z.array(runSchema).describe('The last 20, newest first'),
  missed: z.int().describe('Ticks that started no crawl'),
  lastMiss: missSchema.nullable().describe('Why the last of them did not'),
  createdAt: z.string(),
});
export type Schedule = Omit<z.output<typeof scheduleSchema>, 'lastRun'> & {
  lastRun: (Run & { crawl: Crawl | null }) | null;
};

export type ScheduleBatch = Batch & { schedules: Schedule[] };
