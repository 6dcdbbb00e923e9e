import { type CrawlRequestInput, type FieldError, SPEED_PRESETS } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls/start';
import type { Field, JsonSchema, Labels } from '../forms/fields.ts';
import type { Section } from '../forms/schema-form.tsx';
import { transport } from '../server/client.ts';

// The fields come from the server. This file only orders and names them, and one that it does not know goes last.

type Key = keyof CrawlRequestInput;

const COMMON: Key[] = ['urls', 'limit', 'depth', 'scope', 'speed', 'content', 'render', 'name', 'tags'];

const FOLDED: Record<string, Key[]> = {
  'Which pages': [
    'include',
    'exclude',
    'languages',
    'follow',
    'offsite',
    'ignoreQuery',
    'followActions',
    'everything',
    'sitemaps',
    'sitemapDepth',
    'obey',
    'patterns',
  ],
  Content: ['engine', 'maxChars', 'renderWaitMs', 'wholePage', 'chunks', 'selectors'],
  'Fields and products': ['fields', 'extras'],
  Documents: ['documents', 'files', 'attachments'],
  'Changes and webhook': ['baseline', 'diff', 'acceptChanges', 'webhook'],
  'Kept responses': ['keepResponses', 'from'],
  'Limits and retries': ['maxConcurrency', 'timeoutMs', 'pageTimeoutMs', 'deadlineMs', 'maxBytes', 'retry'],
  'Login and proxy': ['login', 'cookieFile', 'headers', 'cookies', 'basicAuth', 'proxy'],
};

export const CRAWL_LABELS: Labels = {
  urls: 'Start URLs',
  limit: 'Page limit',
  follow: 'Follow links',
  followActions: 'Follow links that act',
  offsite: 'Read off-site pages',
  files: 'Keep original files',
  diff: 'Keep diffs',
  acceptChanges: 'Accept drastic changes',
  everything: "Take the site's machinery",
  from: 'Read again from',
  login: 'Log in by a form',
  cookieFile: "A browser's cookie file",
  basicAuth: 'Basic login',
  'patterns.on': 'Match on',
};

/** The schema's descriptions are written for programmers. The fields that everyone meets get plainer ones. */
const HELP: Partial<Record<Key, string>> = {
  urls: 'Where the crawl begins. Preview shows what it would take from there',
  limit: 'The crawl stops at this many pages',
  depth: 'How many links away from a start URL it may go',
  scope: "`path` keeps to the start URL's folder, `host` to its site, and `domain` adds the subdomains",
  speed: `${SPEED_PRESETS.slow.rate}, ${SPEED_PRESETS.moderate.rate} or ${SPEED_PRESETS.fast.rate} requests a second to each host`,
  render: '`auto` uses a browser for the pages that need one',
  extras: 'More for each page. `product` reads its name, price and stock, and `screenshot` keeps a picture of it',
  keepResponses: 'Keep what the site sent, for "Read again" and a WARC export',
  from: 'The id of a crawl that kept its responses. They are read in place of the site',
  basicAuth: "The kind that a browser asks for in a dialog. Sent only to the start URLs' hosts",
  cookies: "Sent only to the start URLs' hosts",
};

const SCHEDULE_HELP = {
  name: 'Shown in the list of schedules',
  cron: 'Minute, hour, day, month and weekday, or a word such as `@daily`',
  timezone: 'Such as `Europe/Paris`. Its summer time is followed',
};

export const CRAWL_EXAMPLES = {
  urls: 'https://docs.example.com/',
  depth: '20',
  languages: 'en',
  fields: 'price: .price\nnext: a[rel=next]@href\nimages[]: .gallery img@src',
};

const MAX_REPORTED = 5;

/** The server takes a text that is no URL, and records it as failed. Someone at a form can still correct it. */
export function startUrlErrors(urls: unknown, path = 'urls'): FieldError[] {
  if (!Array.isArray(urls)) return [];
  const errors = (urls as string[]).flatMap((url, index) => {
    const parsed = parseStartUrl(url);
    return 'error' in parsed ? [{ field: urls.length > 1 ? `${path}[${index}]` : path, message: parsed.error }] : [];
  });
  return errors.slice(0, MAX_REPORTED);
}

export function crawlSections(fields: Field[]): Section[] {
  const pick = (keys: string[]): Field[] => keys.flatMap((key) => fields.filter((field) => field.key === key));
  const placed: string[] = [...COMMON, ...Object.values(FOLDED).flat()];
  return [
    { fields: pick(COMMON) },
    ...Object.entries(FOLDED).map(([title, keys]) => ({ title, fields: pick(keys) })),
    { title: 'More', fields: fields.filter(({ key }) => !placed.includes(key)) },
  ].filter((section) => section.fields.length > 0);
}

interface OpenApi {
  components: { schemas: { CrawlRequest: JsonSchema } };
  paths: Record<string, { post: { requestBody: { content: Record<string, { schema: JsonSchema }> } } }>;
}

export async function loadSchemas(): Promise<{ crawl: JsonSchema; schedule: JsonSchema }> {
  const { components, paths } = await transport.json<OpenApi>('GET', '/openapi.json');
  const crawl = components.schemas.CrawlRequest;
  for (const [key, help] of Object.entries(HELP)) crawl.properties![key]!.description = help;
  const schedule = paths['/api/v1/schedules']!.post.requestBody.content['application/json']!.schema;
  for (const [key, help] of Object.entries(SCHEDULE_HELP)) schedule.properties![key]!.description = help;
  return { crawl, schedule: { ...schedule, properties: { ...schedule.properties, request: crawl } } };
}
