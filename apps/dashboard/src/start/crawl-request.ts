import type { CrawlRequestInput } from '@gleaner/schema';
import type { Values } from '../forms/draft.ts';
import type { Field, JsonSchema, Labels } from '../forms/fields.ts';
import type { Section } from '../forms/schema-form.tsx';
import { client, transport } from '../server/client.ts';

// The fields come from the server. This file only orders and names them, and one that it does not know goes last.

type Key = keyof CrawlRequestInput;

const COMMON: Key[] = ['urls', 'limit', 'depth', 'scope', 'speed', 'content', 'render'];

const FOLDED: Record<string, Key[]> = {
  'Which pages': [
    'include',
    'exclude',
    'follow',
    'offsite',
    'ignoreQuery',
    'followActions',
    'sitemaps',
    'sitemapDepth',
    'obey',
    'patterns',
  ],
  Content: ['engine', 'maxChars', 'renderWaitMs', 'wholePage', 'chunks', 'extras', 'fields', 'selectors'],
  Documents: ['documents', 'files', 'attachments'],
  'Changes and webhook': ['baseline', 'diff', 'acceptChanges', 'webhook'],
  'Limits and retries': ['maxConcurrency', 'timeoutMs', 'deadlineMs', 'maxBytes', 'retry'],
  'Login and proxy': ['headers', 'cookies', 'proxy', 'basicAuth'],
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
  basicAuth: 'Basic login',
  'patterns.on': 'Match on',
};

export const CRAWL_EXAMPLES = { urls: 'https://docs.example.com/', depth: '20' };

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
  const schedule = paths['/api/v1/schedules']!.post.requestBody.content['application/json']!.schema;
  return { crawl, schedule: { ...schedule, properties: { ...schedule.properties, request: crawl } } };
}

/** A request that repeats a crawl and compares with it. The crawl's secrets are not to be had. */
export async function requestLike(id: string): Promise<Values> {
  const { urls, urlCount, options } = await client.get(id);
  // Accepting one run's changes says nothing of the next one's.
  const comparing = { baseline: id, diff: true, acceptChanges: false };
  return { ...options, urls: urlCount > urls.length ? await startUrls(id) : urls, ...comparing };
}

/** A crawl shows only its first start URLs. The rest are the pages that nothing led to. */
async function startUrls(id: string): Promise<string[]> {
  const urls = new Set<string>();
  for (let cursor: string | undefined; ;) {
    const batch = await client.pages(id, { cursor, limit: 1000, brief: true });
    for (const { url, depth, parent } of batch.pages) if (depth === 0 && parent === null) urls.add(url);
    if (!batch.hasMore) return [...urls];
    cursor = batch.cursor;
  }
}
