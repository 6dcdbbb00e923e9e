import { type Batch, type Crawl, crawlRequestSchema, crawlSchema, SECRET_FIELDS } from '@gleaner/schema';
import * as z from 'zod';

/** The fields of a request that can hold secrets. A URL may hold a login. */
export const SECRET_PLACES = ['urls', ...SECRET_FIELDS] as const;
export type SecretPlace = (typeof SECRET_PLACES)[number];
const secretPlaces = z.array(z.enum(SECRET_PLACES));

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

const { headers, cookies, basicAuth, login, cookieFile, proxy, webhook } = crawlRequestSchema.shape;

export const scheduleUpdateSchema = z
  .strictObject({
    ...fields,
    // Without their defaults, which would make a secret that is left out look like one that is cleared.
    request: crawlRequestSchema
      .extend({
        headers: headers.unwrap().optional(),
        cookies: cookies.unwrap().optional(),
        basicAuth: basicAuth.unwrap().optional(),
        login: login.unwrap().optional(),
        cookieFile: cookieFile.unwrap().optional(),
        proxy: proxy.unwrap().optional(),
        webhook: webhook.unwrap().optional(),
      })
      .describe('Replaces the earlier one, but secrets that it leaves out stay'),
    revision: z.int().min(0).describe('The `revision` that was read. If it has been edited since, the answer is 409'),
    removeSecrets: secretPlaces.describe('The fields whose stored secrets are to go'),
  })
  .partial();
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
  revision: z.int().describe('Rises with each edit, but not with a run or a pause'),
  hasScheduler: z.boolean().describe('Whether a scheduler is running. Without one, no run comes due'),
  request: z.record(z.string(), z.unknown()).describe('With its defaults, less its secrets'),
  secrets: secretPlaces.describe('The fields of the request that hold secrets'),
  missingSecrets: secretPlaces.describe('Those whose secrets Redis lost. No run starts until each is given or removed'),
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
