import { type CrawlRequestInput, SECRET_FIELDS } from '@gleaner/schema';
import { requireStartUrl } from '@gleaner/urls';
import type { Schedule } from './schema.ts';

export type ShownRequest = Pick<Schedule, 'request' | 'secrets'>;

/** A request without its secrets. A bad URL is refused now, since nobody would be there to see it fail at night. */
export function showRequest(given: CrawlRequestInput): ShownRequest {
  const secrets = new Set<Schedule['secrets'][number]>();
  const urls = given.urls.map((text, index) => {
    const { origin, pathname, search, username, password } = requireStartUrl(text, `request.urls[${index}]`);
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
