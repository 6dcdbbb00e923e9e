import type { CrawlRequestInput } from '@gleaner/schema';
import { SECRET_PLACES, type SecretPlace } from './schema.ts';
import { secretsIn, withoutSecrets } from './secrets.ts';

export interface ShownRequest {
  request: CrawlRequestInput;
  secrets: SecretPlace[];
}

/** A request without its secrets, and where they were. */
export function showRequest(given: CrawlRequestInput): ShownRequest {
  return { request: withoutSecrets(given, SECRET_PLACES), secrets: secretsIn(given) };
}
