import { type CrawlRequestInput, invalidField, SECRET_FIELDS } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls';
import type { Schedule } from './schema.ts';

export type ShownRequest = Pick<Schedule, 'request' | 'secrets'>;

/** A request without its secrets. A bad URL is refused now, since nobody would be there to see it fail at night. */
export function showRequest(given: CrawlRequestInput): ShownRequest {
  const secrets = new Set<Schedule['secrets'][number]>();
  const urls = given.urls.map((text, index) => {
    const parsed = parseStartUrl(text);
    if ('error' in parsed) throw invalidField(`request.urls[${index}]`, parsed.error);
    const { origin, pathname, search, username, password } = parsed.url;
    if (username || password) secrets.add('urls');
    return origin + pathname + search;
  });

  const request: Record<string, unknown> = { ...given, urls };
  for (const field of SECRET_FIELDS) {
    if (Object.keys(given[field] ?? {}).length > 0) secrets.add(field);
    delete request[field];
  }
  return { request, secrets: [...secrets] };
}
